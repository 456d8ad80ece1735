// Which code a program needs. gpu/glsl.py defines GLC_<feature> as 1 for each that it must draw.
#define GLC_IMAGES (GLC_SPRITE + GLC_GLYPH + GLC_TILED + GLC_TEXTURED_MESH)
#define GLC_BANDS (GLC_MESH + GLC_RIBBON)
#define GLC_VERTICES (GLC_BANDS + GLC_TEXTURED_MESH)
#define GLC_SHAPES (GLC_DISC + GLC_BOX + GLC_LINE + GLC_ELLIPSE)
#define GLC_EXTRAS (GLC_FLASHES + GLC_GRADIENTS + GLC_EFFECT)
#define GLC_ONE_KIND int(GLC_IMAGES + GLC_BANDS + GLC_SHAPES + GLC_FILL == 1)

// `noperspective` would be quicker on llvmpipe, but Mesa interpolates it wrongly in triangles that it clips.
#if GLC_VERTICES
#define GLC_TINT smooth
#else
#define GLC_TINT flat
#endif

// v_look.x is an image's page of the atlas, or else one of these.
const float glc_shape = -1.0;
const float glc_band = -2.0;
const float glc_fill = -3.0;
const float glc_ellipse = -4.0;
const float glc_hard = 4096.0;  // the sharpness of texels that are never blended
