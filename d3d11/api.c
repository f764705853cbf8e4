/* Tells Wine from Windows, and puts Direct3D's results into words. */
#include "d3d11/api.h"

const char *tc_wine_version(void) {
#ifdef _WIN32
    const char *(*version)(void) = NULL;
    if (tc_load_function(GetModuleHandleA("ntdll.dll"), "wine_get_version", &version)) {
        return version();
    }
#endif
    return NULL;
}

tricot_status tc_d3d11_check(Host *host, HRESULT result, const char *action) {
    if (SUCCEEDED(result)) {
        return TRICOT_OK;
    }
    tricot_status status = TRICOT_ERROR_DEVICE_LOST;
    const char *cause = NULL;
    switch (result) {
    case DXGI_ERROR_DEVICE_REMOVED:
        cause = "the device was removed";
        break;
    case DXGI_ERROR_DEVICE_HUNG:
        cause = "the device was removed because its work took too long";
        break;
    case DXGI_ERROR_DEVICE_RESET:
        cause = "the device was reset";
        break;
    case DXGI_ERROR_DRIVER_INTERNAL_ERROR:
    case DXGI_ERROR_INVALID_CALL:
        cause = "the device was removed after a fault in the driver";
        break;
    case E_OUTOFMEMORY:
        status = TRICOT_ERROR_MEMORY;
        cause = "out of memory";
        break;
    case E_INVALIDARG:
        status = TRICOT_ERROR_LIMIT;
        cause = "the request is past the device's limits";
        break;
    default:
        status = TRICOT_ERROR_UNAVAILABLE;
        cause = "the driver refuses";
        break;
    }
    return tc_fail(host, status, "d3d11 cannot %s: %s (0x%08lx)", action, cause,
                   (unsigned long)(uint32_t)result);
}
