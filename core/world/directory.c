/* The chains of a world's directory of cloths. */
#include "core/world/directory.h"

static Cloth **chain_for(const Directory *directory, ListingKind kind, uint64_t hash) {
    return directory->chains + (size_t)kind * directory->size + hash % directory->size;
}

void tc_list_cloth(Directory *directory, ListingKind kind, Cloth *cloth, uint64_t hash) {
    Cloth **chain = chain_for(directory, kind, hash);
    cloth->listings[kind] = (Listing){hash, *chain, chain};
    if (*chain) {
        (*chain)->listings[kind].link = &cloth->listings[kind].next;
    }
    *chain = cloth;
}

void tc_unlist_cloth(ListingKind kind, Cloth *cloth) {
    Listing *own = &cloth->listings[kind];
    if (own->link) {
        *own->link = own->next;
    }
    if (own->next) {
        own->next->listings[kind].link = own->link;
    }
    *own = (Listing){.hash = own->hash};
}

Cloth *tc_look_up(const Directory *directory, ListingKind kind, uint64_t hash, Match matches,
                  const void *wanted) {
    Cloth *cloth = directory->size > 0 ? *chain_for(directory, kind, hash) : NULL;
    while (cloth && !(cloth->listings[kind].hash == hash && matches(cloth, wanted))) {
        cloth = cloth->listings[kind].next;
    }
    return cloth;
}

tricot_status tc_reserve_directory(Host *host, Directory *directory, uint32_t cloths) {
    if (cloths <= directory->size) {
        return TRICOT_OK;
    }
    Directory larger = {tc_allocate(host, 2 * (size_t)cloths, LISTING_COUNT * sizeof(Cloth *)),
                        2 * cloths};
    TRY(allocated(larger.chains));
    for (size_t chain = 0; chain < (size_t)LISTING_COUNT * directory->size; chain++) {
        const ListingKind kind = (ListingKind)(chain / directory->size);
        while (directory->chains[chain]) {
            Cloth *cloth = directory->chains[chain];
            tc_unlist_cloth(kind, cloth);
            tc_list_cloth(&larger, kind, cloth, cloth->listings[kind].hash);
        }
    }
    tc_free(host, directory->chains);
    *directory = larger;
    return TRICOT_OK;
}
