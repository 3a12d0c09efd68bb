/* The external definitions of the inline functions, for LLVM IR and for calls that are not inlined. */
#define TEMPER_INLINE extern inline
#include "temper_core.h"
