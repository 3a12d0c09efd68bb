#include "tokens/tokens.h"

int main(void) {
    return temper_main(tokens_init);
}
