// Which code a program needs. The loader defines GLC_<kind> as 1 for each kind of record that it must draw.
#define GLC_IMAGES (GLC_SPRITE + GLC_GLYPH + GLC_TEXTURED_MESH)
#define GLC_BANDS (GLC_MESH + GLC_RIBBON)
#define GLC_VERTICES (GLC_BANDS + GLC_TEXTURED_MESH)
#define GLC_SHAPES (GLC_DISC + GLC_BOX + GLC_LINE)
#define GLC_ONE_KIND int(GLC_IMAGES + GLC_BANDS + GLC_SHAPES + GLC_FILL == 1)

// Nothing here has depth, and a software rasteriser is quicker for knowing it. ES has no way to say so.
#ifdef GL_ES
#define GLC_BLENDED smooth
#else
#define GLC_BLENDED noperspective
#endif
#if GLC_VERTICES
#define GLC_TINT GLC_BLENDED
#else
#define GLC_TINT flat
#endif

// v_look.x is an image's page of the atlas, or else one of these.
const float glc_shape = -1.0;
const float glc_band = -2.0;
const float glc_fill = -3.0;
const float glc_hard = 4096.0;  // the sharpness of texels that are never blended
