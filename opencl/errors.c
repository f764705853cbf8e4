/* Turns OpenCL's error codes into statuses and words.
 *
 * OpenCL has no code for a reset device. Drivers use CL_OUT_OF_RESOURCES, which is also their word
 * for a full device, or call the queue invalid, or give a code of their own. So after such a code
 * the queue is asked to finish its work, and the device is lost only if it cannot. */
#include "opencl/device.h"

static bool is_lost(const OpenclDevice *device, cl_int code) {
    return code == CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST ||
           (device->queue && device->api.clFinish(device->queue) != CL_SUCCESS);
}

static tricot_status fail(const OpenclDevice *device, tricot_status status, const char *action,
                          const char *cause, cl_int code) {
    return tc_fail(device->host, status, "opencl cannot %s: %s (error %d)", action, cause,
                   (int)code);
}

tricot_status tc_opencl_check_work(const OpenclDevice *device, cl_int code, const char *action) {
    return code == CL_SUCCESS
               ? TRICOT_OK
               : fail(device, TRICOT_ERROR_DEVICE_LOST, action, "the device was lost", code);
}

tricot_status tc_opencl_check(const OpenclDevice *device, cl_int code, const char *action) {
    switch (code) {
    case CL_SUCCESS:
        return TRICOT_OK;
    case CL_MEM_OBJECT_ALLOCATION_FAILURE:
    case CL_OUT_OF_HOST_MEMORY:
    case CL_MAP_FAILURE:
        return fail(device, TRICOT_ERROR_MEMORY, action, "out of memory", code);
    case CL_INVALID_BUFFER_SIZE:
    case CL_INVALID_GLOBAL_WORK_SIZE:
    case CL_INVALID_WORK_GROUP_SIZE:
    case CL_INVALID_WORK_ITEM_SIZE:
        return fail(device, TRICOT_ERROR_LIMIT, action, "a size is past the device's limit", code);
    case CL_COMPILER_NOT_AVAILABLE:
    case CL_DEVICE_NOT_AVAILABLE:
        return fail(device, TRICOT_ERROR_UNAVAILABLE, action,
                    "the device or its compiler is not available", code);
    default:
        break;
    }
    if (is_lost(device, code)) {
        return tc_opencl_check_work(device, code, action);
    }
    return code == CL_OUT_OF_RESOURCES
               ? fail(device, TRICOT_ERROR_MEMORY, action, "the device is out of resources", code)
               : fail(device, TRICOT_ERROR_UNAVAILABLE, action, "the driver refuses", code);
}
