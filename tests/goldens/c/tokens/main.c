#include "tokens/tokens.h"

int main(int count, char **arguments) {
    temper_set_arguments(count, arguments);
    return temper_main(tokens_init);
}
