/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/particles/wide/predict.h"
OVERRIDE(predict)
#include "core/features/particles/wide/commit.h"
OVERRIDE(commit)
#include "core/features/pins/kernels/anchors.h"
PLAIN_LOOP(anchors)
#include "core/features/probe/kernels/probe.h"
PLAIN_LOOP(probe)
#include "core/features/skinning/kernels/skin_targets.h"
PLAIN_LOOP(skin_targets)
#include "core/features/skinning/kernels/max_distance.h"
PLAIN_LOOP(max_distance)
#include "core/features/skinning/kernels/pose_pull.h"
PLAIN_LOOP(pose_pull)
#include "core/features/vertices/kernels/normals.h"
PLAIN_LOOP(normals)
#else
#include "core/features/particles/kernels/predict.h"
PLAIN_LOOP(predict)
#include "core/features/particles/kernels/commit.h"
PLAIN_LOOP(commit)
#include "core/features/pins/kernels/anchors.h"
PLAIN_LOOP(anchors)
#include "core/features/pins/kernels/soft_pins.h"
PLAIN_LOOP(soft_pins)
#include "core/features/probe/kernels/probe.h"
PLAIN_LOOP(probe)
#include "core/features/skinning/kernels/skin_targets.h"
PLAIN_LOOP(skin_targets)
#include "core/features/skinning/kernels/max_distance.h"
PLAIN_LOOP(max_distance)
#include "core/features/skinning/kernels/pose_pull.h"
PLAIN_LOOP(pose_pull)
#include "core/features/vertices/kernels/normals.h"
PLAIN_LOOP(normals)
#endif
