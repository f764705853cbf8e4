/* Spotting a material's values that were probably given in other units than SI. */
#ifndef TRICOT_CORE_API_UNIT_SLIPS_H
#define TRICOT_CORE_API_UNIT_SLIPS_H

#include "core/model/cloth.h"

/* Warns once for each slip, and not of the values that follow from it. */
void tc_warn_of_unit_slips(const Host *host, const Cloth *cloth);

#endif
