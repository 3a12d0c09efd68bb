#include "feeds/feeds.h"

int main(int count, char **arguments) {
    temper_set_arguments(count, arguments);
    return temper_main(feeds_init);
}
