/* Uses the libraries through their headers, and releases all that it owns. */
#include <stdio.h>
#include <stdlib.h>

#include "depot/depot.h"
#include "hosted/hosted.h"
#include "orders/orders.h"

#define CHECK(condition) ((condition) ? (void)0 : fail(#condition, __LINE__))

static void fail(const char *condition, int line) {
    fprintf(stderr, "line %d: %s\n", line, condition);
    exit(1);
}

static temper_string tea_name = TEMPER_STRING("tea"), gin_name = TEMPER_STRING("gin");

/* Releases the text. */
static bool is_text(temper_string *text, const char *expected) {
    bool is_equal = strcmp(text->bytes, expected) == 0;
    temper_release(text);
    return is_equal;
}

static depot_Item *item_of(const char *name, int32_t cents) {
    temper_string *text = temper_string_from(name);
    depot_Item *item = depot_Item_new(text, cents, NULL);
    temper_release(text);
    return item;
}

/* A class of the client's that implements an interface, with one of its default methods. */
typedef struct Voucher {
    temper_object header;
    int32_t worth;
} Voucher;

static int32_t voucher_cents(depot_Priced *self) { return -((Voucher *)self)->worth; }

static const depot_Priced_methods voucher_methods = {.get_cents = voucher_cents, .label = depot_Priced_label_default};
static const temper_interface voucher_interfaces[] = {{&depot_Priced_type, &voucher_methods}, {NULL, NULL}};
static const temper_type voucher_type = {.name = "Voucher", .size = sizeof(Voucher), .interfaces = voucher_interfaces};

/* A callback with state. */
typedef struct CostsMore {
    temper_function function;
    int32_t least;
} CostsMore;

static temper_value costs_more(temper_function *self, const temper_value *arguments) {
    const depot_Item *item = arguments[0];
    return temper_box_boolean(item->cents > ((CostsMore *)self)->least);
}

static const temper_type costs_more_type = {.name = "CostsMore", .size = sizeof(CostsMore), .call = costs_more};

static void classes_and_interfaces(depot_Item *tea) {
    CHECK(tea->cents == 250 && tea->note == NULL);
    temper_replace(&tea->note, temper_string_from("green"));
    CHECK(is_text(depot_Item_to_string(tea), "tea at 250"));
    CHECK(is_text(depot_Priced_label((depot_Priced *)tea), "250 cents"));

    Voucher *voucher = temper_allocate(&voucher_type);
    voucher->worth = 30;
    CHECK(is_text(depot_Priced_label((depot_Priced *)voucher), "-30 cents"));
    CHECK(temper_is(voucher, &depot_Priced_type) && !temper_is(voucher, &depot_Item_type));
    temper_list *goods = temper_list_of(2, (temper_value[]){tea, voucher});
    temper_release(voucher);
    CHECK(orders_total(goods, NULL) == 220 && orders_total(goods, temper_box_int32(20)) == 200);
    temper_release(goods);

    temper_string *json = NULL;
    CHECK(orders_to_json(tea, &json) && is_text(json, "{\"tea\":250}"));
}

static void nulls_failures_and_callbacks(depot_Item *tea) {
    depot_Shelf *shelf = depot_Shelf_new();
    depot_Item *jam = item_of("jam", 400);
    depot_Shelf_add(shelf, tea, NULL);
    depot_Shelf_add(shelf, jam, temper_box_int32(2));
    temper_release(jam);
    CHECK(depot_stocked == 3 && orders_stocked_so_far() == 3);

    depot_Item *found = NULL;
    CHECK(depot_Shelf_find(shelf, &gin_name) == NULL);
    CHECK(!depot_Shelf_take(shelf, &gin_name, &found) && found == NULL);
    CHECK(depot_Shelf_take(shelf, &tea_name, &found) && found == tea);
    temper_release(found);

    temper_list *wanted = temper_list_of(2, (temper_value[]){&tea_name, &gin_name}), *picked = NULL;
    CHECK(!orders_pick(shelf, wanted, &picked));
    temper_release(wanted);

    CostsMore *is_dear = temper_allocate(&costs_more_type);
    is_dear->least = 300;
    temper_list *names = depot_Shelf_names(shelf, &is_dear->function);
    CHECK(names->length == 2 && is_text(temper_retain(temper_list_get(names, 1)), "jam"));
    temper_release(names);
    temper_release(is_dear);
    temper_release(shelf);
}

static void promises(depot_Item *tea) {
    depot_Delivery *deliveries[2];
    temper_promise *receipts[2];
    for (int i = 0; i < 2; ++i) receipts[i] = orders_receipt(deliveries[i] = depot_Delivery_new());
    temper_async_drain();
    CHECK(!temper_promise_is_settled(receipts[0]));
    depot_Delivery_arrive(deliveries[0], tea);
    depot_Delivery_cancel(deliveries[1]);
    temper_async_drain();
    temper_value label = NULL;
    CHECK(temper_promise_result(receipts[0], &label) && is_text(label, "250 cents"));
    CHECK(temper_promise_is_settled(receipts[1]) && !temper_promise_result(receipts[1], &label));
    for (int i = 0; i < 2; ++i) {
        temper_release(deliveries[i]);
        temper_release(receipts[i]);
    }
}

static void host_code(void) {
    CHECK(is_text(hosted_echo(&tea_name, NULL), "teatea"));
    temper_list *amounts = temper_list_of(2, (temper_value[]){temper_box_int32(1), temper_box_int32(2)});
    CHECK(hosted_tally_of(amounts) == 103);
    temper_release(amounts);
}

int main(void) {
    CHECK(orders_init() && hosted_init());
    depot_Item *tea = item_of("tea", 250);
    classes_and_interfaces(tea);
    nulls_failures_and_callbacks(tea);
    promises(tea);
    host_code();
    temper_release(tea);
    puts("ok");
    return 0;
}
