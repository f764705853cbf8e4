/* Direct3D 11 for C, from Windows or from native DXVK, and its errors. */
#ifndef TRICOT_D3D11_API_H
#define TRICOT_D3D11_API_H

#define COBJMACROS
#define WIN32_LEAN_AND_MEAN
#include "core/gpu/driver.h"
#include "core/gpu/library.h"

#include <d3d11_1.h>
#include <string.h>

#ifdef _WIN32
#define D3D11_LIBRARY "d3d11.dll"
#define DXGI_LIBRARY "dxgi.dll"
#else
#define D3D11_LIBRARY "libdxvk_d3d11.so.0"
#define DXGI_LIBRARY "libdxvk_dxgi.so.0"
#endif

/* Releases any interface. NULL is allowed. */
static inline void tc_release(void *object) {
    if (object) {
        IUnknown_Release((IUnknown *)object);
    }
}

/* Wine's version, or NULL on Windows itself and on native DXVK. */
const char *tc_wine_version(void);

/* Turns a result into a status, explaining that the backend could not do `action`. */
tricot_status tc_d3d11_check(Host *host, HRESULT result, const char *action);

#endif
