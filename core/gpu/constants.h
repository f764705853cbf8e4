/* What the host and the fused kernels share. */
#ifndef TRICOT_CORE_GPU_CONSTANTS_H
#define TRICOT_CORE_GPU_CONSTANTS_H

/* The particles in a tile's window: six reals for each fit in Direct3D 11's 32 KB. */
#define WINDOW_CELLS 1360u
/* Added to a line's routine: the line's items are shared out among the groups. */
#define LINE_SPLIT 0x10000u
/* A balanced kernel sorts its items into so many classes of weight. */
#define WEIGHT_CLASSES 16u

#endif
