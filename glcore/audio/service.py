"""Audio: what a game sees of sound. It decides what plays and on which voice; listeners make the samples."""

import math
import sys
from collections.abc import Iterable

from glcore.audio.cue import Cue, CueListener
from glcore.audio.playback import MAX_VOLUME, Playback
from glcore.audio.song import Song
from glcore.audio.sound import Sound
from glcore.audio.tokens import VOICES
from glcore.base.checks import in_range

MAX_PLAYING = 256
_MUSIC_PRIORITY = -math.inf


class _Volume:
    """An attribute that refuses anything but a volume."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, audio: "Audio | None", owner: type) -> float:
        volume: float = getattr(audio, f"_{self._name}", 1.0)
        return volume

    def __set__(self, audio: "Audio", volume: float) -> None:
        setattr(audio, f"_{self._name}", in_range(self._name, volume, 0, MAX_VOLUME))


class Audio:
    """A game's music and effects. It runs on game steps alone, so a device makes no difference to it.

    `volume` scales everything, `music_volume` and `effects_volume` scale one kind, and `muted` silences all.
    """

    volume = _Volume()
    music_volume = _Volume()
    effects_volume = _Volume()

    def __init__(self) -> None:
        self.muted = False
        self.listeners: list[CueListener] = []
        self._playbacks: list[Playback] = []
        self._music: Playback | None = None

    def play(
        self,
        sound: Song | Sound,
        priority: float = 0,
        volume: float = 1,
        pan: float = 0,
        *,
        pitch: float = 1,
        loop: bool = False,
        delay: float = 0,
    ) -> Playback:
        """Start an effect, now or after `delay` seconds, and return its handle.

        A Song takes the voices that it needs from the music or a lower priority. With none, it is dropped.
        """
        priority = in_range("priority", priority, -sys.float_info.max, sys.float_info.max)
        effect = Playback(sound, priority, volume, pan, pitch, loop, delay)
        self._begin_if_due(effect)
        if effect.playing:
            self._add(effect)
        return effect

    def music(
        self,
        song: Song | Sound | None,
        *,
        loop: bool = True,
        volume: float = 1,
        fade: float = 0,
        loop_start: float = 0,
    ) -> Playback | None:
        """Change the music, over `fade` seconds, and return its handle. None stops it.

        A loop plays from the beginning once, and then from `loop_start` seconds.
        Asking for the music that is already playing lets it carry on.
        """
        new = None if song is None else Playback(song, _MUSIC_PRIORITY, volume, 0, 1, loop)
        if new:
            new.loop_from(loop_start)
        old = self._music
        if old and old.playing and old.sound is song:
            old.fade(volume, fade)
            old.loop_from(loop_start)
            old.loop, old.paused = loop, False
            return old
        if new and fade:
            new.volume = 0
            new.fade(volume, fade)
        if old:
            old.stop(fade)
        if new:
            self._begin_if_due(new)
            self._add(new)
        self._music = new
        return new

    def stop_effects(self) -> None:
        """Stop everything but the music, loops included."""
        for playback in self._playbacks:
            if playback.priority != _MUSIC_PRIORITY:
                playback.stop()

    def advance(self) -> None:
        """End a step: tell the listeners what sounds in it, then move on. The game loop calls this."""
        if self.listeners:
            cues = self._cues()
            for listener in self.listeners:
                listener(cues)
        if self._playbacks:
            delayed = [playback for playback in self._playbacks if playback.waiting]
            for playback in self._playbacks:
                playback.advance()
            for playback in delayed:
                self._begin_if_due(playback)
            self._playbacks = [playback for playback in self._playbacks if playback.playing]

    def _begin_if_due(self, playback: Playback) -> None:
        if not isinstance(playback.sound, Song) or playback.waiting or not playback.playing:
            return
        if playback.loop or playback.priority == _MUSIC_PRIORITY or not playback.sound.tracks:
            playback.voices = set(playback.sound.tracks)
        else:
            self._take_voices(playback, playback.sound.tracks)

    def _take_voices(self, effect: Playback, wanted: Iterable[str]) -> None:
        for voice in wanted:
            rivals = [playback for playback in self._playbacks if playback.volume and playback.holds(voice)]
            if any(_outranks(rival, effect) for rival in rivals):
                continue
            effect.voices.add(voice)
            for rival in rivals:
                # Music and loops keep their claim, so they come back in time when the effect is over.
                if not rival.loop and rival.priority != _MUSIC_PRIORITY:
                    rival.voices.remove(voice)
                    rival.playing = bool(rival.voices)
        effect.playing = bool(effect.voices)

    def _add(self, playback: Playback) -> None:
        self._playbacks = [other for other in self._playbacks if other.playing]
        self._playbacks.append(playback)
        if len(self._playbacks) > MAX_PLAYING:
            # The oldest of the least important gives way, and the current music never does.
            others = (other for other in self._playbacks if other is not self._music)
            min(others, key=lambda other: (other.priority == _MUSIC_PRIORITY, other.priority)).stop()

    def _cues(self) -> list[Cue]:
        master = 0 if self.muted else self.volume
        music, effects = master * self.music_volume, master * self.effects_volume
        gains = {
            playback: playback.volume * (music if playback.priority == _MUSIC_PRIORITY else effects)
            for playback in self._playbacks
            if playback.playing and not (playback.paused or playback.waiting)
        }
        free = list(VOICES)
        cues = []
        # Between equals the louder has the voice, which hands the chip over in the middle of a cross-fade.
        for playback in sorted(gains, key=lambda p: (p.priority, not p.loop, gains[p]))[::-1]:
            if gain := gains[playback]:
                voices = tuple(voice for voice in free if playback.holds(voice))
                free = [voice for voice in free if voice not in voices]
                cues.append(playback.cue(gain, voices))
        return cues


def _outranks(rival: Playback, effect: Playback) -> bool:
    if rival.priority != effect.priority:
        return rival.priority > effect.priority
    # A loop would shut its equals out for ever, and rapid fire has to be able to restart itself.
    return not rival.loop and rival.sound is not effect.sound
