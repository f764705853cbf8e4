/* MSVC reads this before every source. Before 2022 its /fp:precise may fuse a * b + c, and it has
 * no option against that. */
#pragma fp_contract(off)
