#include "feeds/feeds.h"

int main(void) {
    return temper_main(feeds_init);
}
