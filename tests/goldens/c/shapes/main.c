#include "shapes/shapes.h"

int main(int count, char **arguments) {
    temper_set_arguments(count, arguments);
    return temper_main(shapes_init);
}
