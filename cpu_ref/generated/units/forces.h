/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/air/kernels/gusts.h"
PLAIN_LOOP(gusts)
#include "core/features/air/kernels/air_faces.h"
PLAIN_LOOP(air_faces)
#include "core/features/air/kernels/air.h"
PLAIN_LOOP(air)
#include "core/features/frame/kernels/frame_wind.h"
PLAIN_LOOP(frame_wind)
#include "core/features/frame/kernels/frame_inertia.h"
PLAIN_LOOP(frame_inertia)
#include "core/features/pressure/kernels/pressure.h"
PLAIN_LOOP(pressure)
#else
#include "core/features/air/kernels/gusts.h"
PLAIN_LOOP(gusts)
#include "core/features/air/kernels/air_faces.h"
PLAIN_LOOP(air_faces)
#include "core/features/air/kernels/air.h"
PLAIN_LOOP(air)
#include "core/features/frame/kernels/frame_wind.h"
PLAIN_LOOP(frame_wind)
#include "core/features/frame/kernels/frame_inertia.h"
PLAIN_LOOP(frame_inertia)
#include "core/features/pressure/kernels/pressure.h"
PLAIN_LOOP(pressure)
#endif
