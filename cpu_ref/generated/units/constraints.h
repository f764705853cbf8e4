/* Made by scripts/generate from the feature.toml files. Do not edit. */
#ifdef TRICOT_WIDE
#include "core/features/convergence/kernels/strain_gauges.h"
PLAIN_LOOP(strain_gauges)
#include "core/features/convergence/kernels/patch_gauges.h"
PLAIN_LOOP(patch_gauges)
#include "core/features/convergence/kernels/bend_gauges.h"
PLAIN_LOOP(bend_gauges)
#include "core/features/jacobi/kernels/jacobi_average.h"
PLAIN_LOOP(jacobi_average)
#include "core/features/links/wide/links.h"
OVERRIDE(links)
#include "core/features/multigrid/kernels/coarse_nodes.h"
PLAIN_LOOP(coarse_nodes)
#include "core/features/multigrid/wide/coarse_links.h"
OVERRIDE(coarse_links)
#include "core/features/multigrid/kernels/coarse_prolong.h"
PLAIN_LOOP(coarse_prolong)
#include "core/features/seams/kernels/stitches.h"
PLAIN_LOOP(stitches)
#include "core/features/tearing/kernels/tear.h"
PLAIN_LOOP(tear)
#else
#include "core/features/convergence/kernels/strain_gauges.h"
PLAIN_LOOP(strain_gauges)
#include "core/features/convergence/kernels/patch_gauges.h"
PLAIN_LOOP(patch_gauges)
#include "core/features/convergence/kernels/bend_gauges.h"
PLAIN_LOOP(bend_gauges)
#include "core/features/convergence/kernels/sum_gauges.h"
PLAIN_LOOP(sum_gauges)
#include "core/features/convergence/kernels/read_gauges.h"
PLAIN_LOOP(read_gauges)
#include "core/features/jacobi/kernels/jacobi_average.h"
PLAIN_LOOP(jacobi_average)
#include "core/features/links/kernels/links.h"
PLAIN_LOOP(links)
#include "core/generated/kernels/tear_links.h"
PLAIN_LOOP(tear_links)
#include "core/features/multigrid/kernels/coarse_nodes.h"
PLAIN_LOOP(coarse_nodes)
#include "core/features/multigrid/kernels/coarse_links.h"
PLAIN_LOOP(coarse_links)
#include "core/features/multigrid/kernels/coarse_prolong.h"
PLAIN_LOOP(coarse_prolong)
#include "core/features/seams/kernels/stitches.h"
PLAIN_LOOP(stitches)
#include "core/features/tearing/kernels/tear.h"
PLAIN_LOOP(tear)
#include "core/features/tearing/kernels/tear_triangles.h"
PLAIN_LOOP(tear_triangles)
#include "core/features/tearing/kernels/tear_tethers.h"
PLAIN_LOOP(tear_tethers)
#include "core/features/tearing/kernels/count_tears.h"
PLAIN_LOOP(count_tears)
#endif
