#include "gls254.h"

const char *gls254_error_string(int code)
{
    switch (code) {
    case GLS254_OK:
        return "success";
    case GLS254_ERROR_PRIVATE_KEY:
        return "invalid private key";
    case GLS254_ERROR_PUBLIC_KEY:
        return "invalid public key";
    case GLS254_ERROR_SIGNATURE:
        return "the signature does not match the key and message";
    case GLS254_ERROR_POINT:
        return "invalid point";
    case GLS254_ERROR_SCALAR:
        return "invalid scalar";
    case GLS254_ERROR_HASH_NAME:
        return "the hash function's name is missing";
    case GLS254_ERROR_OVERLAP:
        return "an output of the batch overlaps another of its buffers";
    case GLS254_ERROR_BACKEND:
        return "no such backend for this build and processor";
    default:
        return "unknown error code";
    }
}
