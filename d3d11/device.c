/* Finds adapters, creates or adopts a device, and keeps Tricot's pipeline state from the
 * caller's. */
#include "d3d11/device.h"

#include "d3d11/dxvk.h"

#include <dxgi1_6.h>
#include <stdio.h>

#ifdef _WIN32
#define INSTALL_ADVICE "install the GPU's driver"
#define DRIVER_ADVICE INSTALL_ADVICE
#else
#define INSTALL_ADVICE                                                                             \
    "it needs native DXVK, the system's or that of Tricot's second archive; see packages.md in "   \
    "the manual"
#define DRIVER_ADVICE                                                                              \
    "DXVK needs a recent Vulkan driver and DXVK_WSI_DRIVER set; DXVK_LOG_LEVEL=info shows what "   \
    "it lacks"
#endif

enum {
    MESA_SOFTWARE_VENDOR = 0x10005
};

/* Spelled out, since linking the SDK's definitions would tie the library to Direct3D. */
static const IID factory_id = {
    0x770aae78, 0xf26f, 0x4dba, {0xa8, 0x29, 0x25, 0x3c, 0x83, 0xd1, 0xb3, 0x87}};
static const IID factory6_id = {
    0xc1b6694f, 0xff09, 0x44a9, {0xb0, 0x3c, 0x77, 0x90, 0x0a, 0x0a, 0x1d, 0x17}};
static const IID adapter_id = {
    0x29038f61, 0x3839, 0x4626, {0x91, 0xfd, 0x08, 0x68, 0x79, 0x01, 0x1a, 0x05}};
static const IID dxgi_device_id = {
    0x54ec77fa, 0x1377, 0x44e6, {0x8c, 0x32, 0x88, 0xfd, 0x5f, 0x44, 0xc8, 0x4c}};
static const IID device_id = {
    0xdb6f6ddb, 0xac77, 0x4e88, {0x82, 0x53, 0x81, 0x9d, 0xf9, 0xbb, 0xf1, 0x40}};
static const IID device1_id = {
    0xa04bfb29, 0x08ef, 0x43d6, {0xa4, 0x9c, 0xa9, 0xbd, 0xbd, 0xcb, 0xe6, 0x86}};
static const IID context1_id = {
    0xbb2c6faa, 0xb5fb, 0x4082, {0x8e, 0x6b, 0x38, 0x8b, 0x8c, 0xfa, 0x90, 0xe1}};

static tricot_status load(Host *host, const char *library_name, const char *name, void *function) {
    LoadFailure failure = {.text = "it lacks its entry point"};
    void *library = tc_try_library(library_name, &failure);
    if (!library || !tc_load_function(library, name, function)) {
        return tc_fail(host, TRICOT_ERROR_UNAVAILABLE,
                       "Direct3D 11 cannot load %s (%s): " INSTALL_ADVICE, library_name,
                       failure.absent ? "not found" : failure.text);
    }
    return TRICOT_OK;
}

void tc_d3d11_inspect_drivers(tricot_fact_function fact, void *user) {
    LoadFailure failure;
    if (!tc_try_library(D3D11_LIBRARY, &failure) && !failure.absent) {
        fact(user, D3D11_LIBRARY, failure.text);
    }
}

/* The plain order starts with the adapter that shows the desktop, which on a laptop is the
 * integrated GPU. It is all that there is before Windows 10 version 1803. */
HRESULT tc_d3d11_adapter_at(IDXGIFactory1 *factory, uint32_t index, IDXGIAdapter1 **adapter) {
    IDXGIFactory6 *newer = NULL;
    if (FAILED(IDXGIFactory1_QueryInterface(factory, &factory6_id, (void **)&newer))) {
        return IDXGIFactory1_EnumAdapters1(factory, index, adapter);
    }
    const HRESULT result = IDXGIFactory6_EnumAdapterByGpuPreference(
        newer, index, DXGI_GPU_PREFERENCE_HIGH_PERFORMANCE, &adapter_id, (void **)adapter);
    tc_release(newer);
    return result;
}

/* Counts the adapters, and gives a reference to the one at `index`. */
static tricot_status find_adapter(Host *host, uint32_t index, IDXGIAdapter1 **found,
                                  uint32_t *count) {
    HRESULT(WINAPI * create_factory)(const IID *, void **) = NULL;
    *count = 0;
    TRY(load(host, DXGI_LIBRARY, "CreateDXGIFactory1", &create_factory));
    IDXGIFactory1 *factory = NULL;
    DxvkDrivers drivers;
    tc_dxvk_offer_drivers(host, &drivers);
    const HRESULT created = create_factory(&factory_id, (void **)&factory);
    tc_dxvk_withdraw_drivers(host, &drivers);
    if (SUCCEEDED(created)) {
        IDXGIAdapter1 *adapter = NULL;
        while (SUCCEEDED(tc_d3d11_adapter_at(factory, *count, &adapter))) {
            if ((*count)++ == index) {
                *found = adapter;
            } else {
                tc_release(adapter);
            }
        }
        tc_release(factory);
    }
    if (*count == 0) {
        return tc_fail(host, TRICOT_ERROR_UNAVAILABLE,
                       "Direct3D 11 finds no adapter: " DRIVER_ADVICE);
    }
    if (index >= *count) {
        return tc_fail(host, TRICOT_ERROR_UNAVAILABLE,
                       "there is no device d3d11:%u: the last is d3d11:%u", index, *count - 1);
    }
    return TRICOT_OK;
}

tricot_status tc_d3d11_count_devices(Host *host, uint32_t *count) {
    IDXGIAdapter1 *first = NULL;
    const tricot_status status = find_adapter(host, 0, &first, count);
    tc_release(first);
    return status;
}

tricot_status tc_d3d11_create_device(D3d11Device *device, uint32_t index) {
    PFN_D3D11_CREATE_DEVICE create_device = NULL;
    IDXGIAdapter1 *adapter = NULL;
    uint32_t count = 0;
    TRY(load(device->host, D3D11_LIBRARY, "D3D11CreateDevice", &create_device));
    TRY(find_adapter(device->host, index, &adapter, &count));
    const D3D_FEATURE_LEVEL level = D3D_FEATURE_LEVEL_11_0;
    const HRESULT result =
        create_device((IDXGIAdapter *)adapter, D3D_DRIVER_TYPE_UNKNOWN, NULL, 0, &level, 1,
                      D3D11_SDK_VERSION, &device->native, NULL, &device->context);
    tc_release(adapter);
    if (FAILED(result) && result != E_OUTOFMEMORY) {
        return tc_fail(device->host, TRICOT_ERROR_UNAVAILABLE,
                       "d3d11:%u gives no device of feature level 11_0 (0x%08lx): " DRIVER_ADVICE,
                       index, (unsigned long)(uint32_t)result);
    }
    return tc_d3d11_check(device->host, result, "create a device");
}

/* A state object of Tricot's own keeps everything of the caller's: the compute stage, but also
 * predication, and the vertex buffer's view, which binding that buffer for writing would clear. */
static HRESULT create_state(D3d11Device *device) {
    const D3D_FEATURE_LEVEL level = ID3D11Device_GetFeatureLevel(device->native);
    const UINT flags =
        ID3D11Device_GetCreationFlags(device->native) & D3D11_CREATE_DEVICE_SINGLETHREADED
            ? D3D11_1_CREATE_DEVICE_CONTEXT_STATE_SINGLETHREADED
            : 0;
    ID3D11Device1 *newer = NULL;
    HRESULT result = ID3D11Device_QueryInterface(device->native, &device1_id, (void **)&newer);
    if (SUCCEEDED(result)) {
        result = ID3D11DeviceContext_QueryInterface(device->context, &context1_id,
                                                    (void **)&device->shared_context);
    }
    if (SUCCEEDED(result)) {
        result = ID3D11Device1_CreateDeviceContextState(newer, flags, &level, 1, D3D11_SDK_VERSION,
                                                        &device_id, NULL, &device->idle_state);
    }
    tc_release(newer);
    return result;
}

tricot_status tc_d3d11_adopt_device(D3d11Device *device, ID3D11Device *native,
                                    ID3D11DeviceContext *context) {
    ID3D11DeviceContext *immediate = NULL;
    ID3D11Device_GetImmediateContext(native, &immediate);
    ID3D11Device_AddRef(native);
    device->native = native;
    device->context = immediate;
    if (context != immediate) {
        return tc_fail(device->host, TRICOT_ERROR_ARGUMENT,
                       "context is not the immediate context of device");
    }
    const unsigned level = ID3D11Device_GetFeatureLevel(native);
    if (level < D3D_FEATURE_LEVEL_11_0) {
        return tc_fail(device->host, TRICOT_ERROR_LIMIT,
                       "device has feature level %u_%u, and a world needs 11_0", level >> 12U,
                       (level >> 8U) & 15U);
    }
    return tc_d3d11_check(device->host, create_state(device),
                          "share the context, which needs the Direct3D 11.1 runtime");
}

static void describe_driver(IDXGIAdapter1 *adapter, tricot_device_info *info) {
#ifdef _WIN32
    LARGE_INTEGER version = {0};
    if (tc_wine_version()) {
        snprintf(info->driver, sizeof info->driver, "Wine %s (the adapter's name may be made up)",
                 tc_wine_version());
    } else if (SUCCEEDED(IDXGIAdapter1_CheckInterfaceSupport(adapter, &dxgi_device_id, &version))) {
        snprintf(info->driver, sizeof info->driver, "Direct3D 11, driver %u.%u.%u.%u",
                 HIWORD(version.HighPart), LOWORD(version.HighPart), HIWORD(version.LowPart),
                 LOWORD(version.LowPart));
    }
#else
    (void)adapter;
    snprintf(info->driver, sizeof info->driver, "DXVK on Vulkan");
#endif
}

/* Gives a reference, or NULL. */
static IDXGIAdapter1 *adapter_of(const D3d11Device *device, DXGI_ADAPTER_DESC1 *description) {
    IDXGIDevice *dxgi = NULL;
    IDXGIAdapter1 *adapter = NULL;
    if (SUCCEEDED(ID3D11Device_QueryInterface(device->native, &dxgi_device_id, (void **)&dxgi)) &&
        SUCCEEDED(IDXGIDevice_GetParent(dxgi, &adapter_id, (void **)&adapter)) &&
        FAILED(IDXGIAdapter1_GetDesc1(adapter, description))) {
        tc_release(adapter);
        adapter = NULL;
    }
    tc_release(dxgi);
    return adapter;
}

void tc_d3d11_describe(const D3d11Device *device, tricot_device_info *info) {
    DXGI_ADAPTER_DESC1 description = {0};
    IDXGIAdapter1 *adapter = adapter_of(device, &description);
    snprintf(info->name, sizeof info->name, "unnamed");
    snprintf(info->driver, sizeof info->driver, "Direct3D 11");
    if (adapter) {
        memset(info->name, 0, sizeof info->name);
        for (size_t i = 0; i + 1 < sizeof info->name && description.Description[i]; i++) {
            const uint32_t letter = (uint32_t)description.Description[i];
            info->name[i] = (char)(letter < 128 ? letter : '?');
        }
        info->software = (description.Flags & DXGI_ADAPTER_FLAG_SOFTWARE) ||
                         description.VendorId == MESA_SOFTWARE_VENDOR ||
                         strstr(info->name, "llvmpipe") || strstr(info->name, "Basic Render");
        describe_driver(adapter, info);
    }
    tc_release(adapter);
}

void tc_d3d11_list_facts(NativeDevice *handle, const Facts *facts) {
    const D3d11Device *device = handle;
    const unsigned level = ID3D11Device_GetFeatureLevel(device->native);
    DXGI_ADAPTER_DESC1 description = {0};
    tc_release(adapter_of(device, &description));
    tc_add_fact(facts, "feature level", "%u_%u", level >> 12U, (level >> 8U) & 15U);
    tc_add_fact(facts, "vendor and device", "%04x:%04x", description.VendorId,
                description.DeviceId);
    tc_add_fact(facts, "build options", "%s", build_options(device));
    tc_add_fact(facts, "bytes of memory", "%llu",
                (unsigned long long)description.DedicatedVideoMemory);
}

static void swap_state(D3d11Device *device) {
    if (device->idle_state) {
        ID3DDeviceContextState *wanted = device->idle_state;
        ID3D11DeviceContext1_SwapDeviceContextState(device->shared_context, wanted,
                                                    &device->idle_state);
        tc_release(wanted);
    }
}

void tc_d3d11_enter(D3d11Device *device) {
    swap_state(device);
}

tricot_status tc_d3d11_leave(D3d11Device *device, HRESULT result, const char *action) {
    swap_state(device);
    const HRESULT removal = ID3D11Device_GetDeviceRemovedReason(device->native);
    return tc_d3d11_check(device->host, FAILED(removal) ? removal : result, action);
}
