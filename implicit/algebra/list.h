/* Arrays that grow at their end. Lack of memory sets their `failed`, which is checked once. */
#ifndef TRICOT_IMPLICIT_LIST_H
#define TRICOT_IMPLICIT_LIST_H

#include "support/buffer.h"

#define LIST_ADD(list, item) tc_buffer_append(list, &(item), sizeof(item))
#define LIST_COUNT(list, type) ((list)->bytes / sizeof(type))

#endif
