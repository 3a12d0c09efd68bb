#include "tally/tally.h"

int main(void) {
    return temper_main(tally_init);
}
