"""Recording a simulation as a GIF, WebP, MP4 or WAV."""

from glcore.video.filming import record

__all__ = ["record"]
