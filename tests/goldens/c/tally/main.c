#include "tally/tally.h"

int main(int count, char **arguments) {
    temper_set_arguments(count, arguments);
    return temper_main(tally_init);
}
