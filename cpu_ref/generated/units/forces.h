/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/air/kernels/gusts.h"
PLAIN_LOOP(gusts)
#include "core/features/air/kernels/air_faces.h"
PLAIN_LOOP(air_faces)
#include "core/features/air/kernels/air.h"
PLAIN_LOOP(air)
#include "core/features/damping/kernels/damp.h"
PLAIN_LOOP(damp)
#include "core/features/forces/kernels/open_books.h"
PLAIN_LOOP(open_books)
#include "core/features/forces/kernels/book.h"
PLAIN_LOOP(book)
#include "core/features/forces/kernels/sum_pins.h"
PLAIN_LOOP(sum_pins)
#include "core/features/forces/kernels/sum_stress.h"
PLAIN_LOOP(sum_stress)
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
#include "core/features/damping/kernels/damp.h"
PLAIN_LOOP(damp)
#include "core/features/forces/kernels/clear_sums.h"
PLAIN_LOOP(clear_sums)
#include "core/features/forces/kernels/clear_pin_sums.h"
PLAIN_LOOP(clear_pin_sums)
#include "core/features/forces/kernels/open_books.h"
PLAIN_LOOP(open_books)
#include "core/features/forces/kernels/book.h"
PLAIN_LOOP(book)
#include "core/features/forces/kernels/sum_pins.h"
PLAIN_LOOP(sum_pins)
#include "core/features/forces/kernels/sum_stress.h"
PLAIN_LOOP(sum_stress)
#include "core/features/frame/kernels/frame_wind.h"
PLAIN_LOOP(frame_wind)
#include "core/features/frame/kernels/frame_inertia.h"
PLAIN_LOOP(frame_inertia)
#include "core/features/pressure/kernels/pressure.h"
PLAIN_LOOP(pressure)
#endif
