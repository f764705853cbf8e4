/* Readies the command for a DXVK that is not the system's. */
#ifndef TRICOT_CLI_SYSTEM_DXVK_H
#define TRICOT_CLI_SYSTEM_DXVK_H

/* Call it first. It may start the program again in this process, with the same `words`. */
void reach_dxvk(int count, char **words);

#endif
