/* Finds a world's cloths by a hash, in constant time.
 *
 * It is a chained hash table whose links lie in the cloths, so listing one cannot fail. */
#ifndef TRICOT_CORE_WORLD_DIRECTORY_H
#define TRICOT_CORE_WORLD_DIRECTORY_H

#include "core/model/cloth.h"

/* All zeros is an empty one, with no room. */
typedef struct {
    Cloth **chains; /* `size` of them for each ListingKind */
    uint32_t size;
} Directory;

/* Whether a cloth that has the wanted hash is really what is wanted. */
typedef bool (*Match)(const Cloth *cloth, const void *wanted);

tricot_status tc_reserve_directory(Host *host, Directory *directory, uint32_t cloths);

/* Puts a cloth that is not listed first in its chain. There must be room. */
void tc_list_cloth(Directory *directory, ListingKind kind, Cloth *cloth, uint64_t hash);
/* Accepts a cloth that is not listed. */
void tc_unlist_cloth(ListingKind kind, Cloth *cloth);
/* NULL if none matches. */
Cloth *tc_look_up(const Directory *directory, ListingKind kind, uint64_t hash, Match matches,
                  const void *wanted);

#endif
