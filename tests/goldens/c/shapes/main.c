#include "shapes/shapes.h"

int main(void) {
    return temper_main(shapes_init);
}
