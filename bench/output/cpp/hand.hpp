// The workloads, written in C++17.
#pragma once

#include <cstdint>

namespace hand {

int32_t dispatch(int32_t size);
int32_t floats(int32_t size);
int32_t generators(int32_t size);
int32_t hashing(int32_t size);
int32_t maps(int32_t size);
int32_t objects(int32_t size);
int32_t parsing(int32_t size);
int32_t regex(int32_t size);
int32_t sorting(int32_t size);
int32_t strings(int32_t size);

}  // namespace hand
