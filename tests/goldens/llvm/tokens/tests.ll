%temper_type = type { ptr, i64, i64, ptr, ptr, ptr, ptr }
%temper_string = type { i64, ptr, i32, i32, ptr }
%tokens_Digits = type { i64, ptr, i32 }
%tokens_Sign = type { i64, ptr, ptr }
%tokens_Tray = type { i64, ptr, ptr, ptr, i32 }
%tokens_TestClosure = type { i64, ptr, i32 }
%tokens_TestClosure2 = type { i64, ptr, ptr }
%tokens_TestClosure3 = type { i64, ptr }

@.bytes.1 = private unnamed_addr constant [6 x i8] c"Token\00"
@.bytes.2 = private unnamed_addr constant [7 x i8] c"Digits\00"
@.bytes.3 = private unnamed_addr constant [5 x i8] c"Sign\00"
@.bytes.4 = private unnamed_addr constant [7 x i8] c"Holder\00"
@.bytes.5 = private unnamed_addr constant [5 x i8] c"Tray\00"
@.bytes.6 = private unnamed_addr constant [16 x i8] c"no case matched\00"
@.bytes.7 = private unnamed_addr constant [12 x i8] c"TestClosure\00"
@.bytes.8 = private unnamed_addr constant [12 x i8] c"TestClosure\00"
@.bytes.9 = private unnamed_addr constant [12 x i8] c"TestClosure\00"
@.bytes.10 = private unnamed_addr constant [2 x i8] c"-\00"
@.bytes.11 = private unnamed_addr constant [5 x i8] c"tray\00"
@.bytes.12 = private unnamed_addr constant [2 x i8] c"+\00"
@.bytes.13 = private unnamed_addr constant [24 x i8] c"expected tray.size == (\00"
@.bytes.14 = private unnamed_addr constant [8 x i8] c") not (\00"
@.bytes.15 = private unnamed_addr constant [2 x i8] c")\00"
@.bytes.16 = private unnamed_addr constant [39 x i8] c"expected spell(Sign.plus) == (+) not (\00"
@.bytes.17 = private unnamed_addr constant [47 x i8] c"tokens_test_a_full_tray_drops_what_it_is_given\00"

@tokens_Token_type = constant %temper_type { ptr @.bytes.1, i64 0, i64 0, ptr null, ptr null, ptr null, ptr null }
@tokens_Digits_type.interfaces = private constant [4 x ptr] [ptr @tokens_Token_type, ptr null, ptr null, ptr null]
@tokens_Digits_type = constant %temper_type { ptr @.bytes.2, i64 ptrtoint (ptr getelementptr (%tokens_Digits, ptr null, i32 1) to i64), i64 0, ptr @tokens_Digits_type.interfaces, ptr null, ptr null, ptr null }
@tokens_Sign_type.interfaces = private constant [4 x ptr] [ptr @tokens_Token_type, ptr null, ptr null, ptr null]
@tokens_Sign_type = constant %temper_type { ptr @.bytes.3, i64 ptrtoint (ptr getelementptr (%tokens_Sign, ptr null, i32 1) to i64), i64 1, ptr @tokens_Sign_type.interfaces, ptr null, ptr null, ptr null }
@tokens_Holder_type = constant %temper_type { ptr @.bytes.4, i64 0, i64 0, ptr null, ptr null, ptr null, ptr null }
@tokens_Tray_type.methods.0 = private constant [4 x ptr] [ptr @tokens_Tray_as_holder_get_size, ptr @tokens_Tray_as_holder_get_is_empty, ptr @tokens_Tray_as_holder_put, ptr @tokens_Tray_as_holder_put_both]
@tokens_Tray_type.interfaces = private constant [4 x ptr] [ptr @tokens_Holder_type, ptr @tokens_Tray_type.methods.0, ptr null, ptr null]
@tokens_Tray_type = constant %temper_type { ptr @.bytes.5, i64 ptrtoint (ptr getelementptr (%tokens_Tray, ptr null, i32 1) to i64), i64 2, ptr @tokens_Tray_type.interfaces, ptr null, ptr null, ptr null }
@tokens_Sign_plus = global ptr null
@tokens_is_started = internal global i8 0
@tokens_TestClosure_type = internal constant %temper_type { ptr @.bytes.7, i64 ptrtoint (ptr getelementptr (%tokens_TestClosure, ptr null, i32 1) to i64), i64 0, ptr null, ptr @tokens_TestClosure_call, ptr null, ptr null }
@tokens_TestClosure2_type = internal constant %temper_type { ptr @.bytes.8, i64 ptrtoint (ptr getelementptr (%tokens_TestClosure2, ptr null, i32 1) to i64), i64 1, ptr null, ptr @tokens_TestClosure2_call, ptr null, ptr null }
@tokens_TestClosure3_type = internal constant %temper_type { ptr @.bytes.9, i64 ptrtoint (ptr getelementptr (%tokens_TestClosure3, ptr null, i32 1) to i64), i64 0, ptr null, ptr null, ptr @tokens_TestClosure3_call, ptr null }
@tokens_TestClosure3_only_one = internal global { i64, ptr } { i64 0, ptr @tokens_TestClosure3_type }
@TEXT = private global %temper_string { i64 0, ptr @temper_string_type, i32 1, i32 0, ptr @.bytes.10 }
@TEXT_tray = private global %temper_string { i64 0, ptr @temper_string_type, i32 4, i32 0, ptr @.bytes.11 }
@TEXT2 = private global %temper_string { i64 0, ptr @temper_string_type, i32 1, i32 0, ptr @.bytes.12 }
@TEXT_expected_tray_size = private global %temper_string { i64 0, ptr @temper_string_type, i32 23, i32 0, ptr @.bytes.13 }
@TEXT_not = private global %temper_string { i64 0, ptr @temper_string_type, i32 7, i32 0, ptr @.bytes.14 }
@TEXT3 = private global %temper_string { i64 0, ptr @temper_string_type, i32 1, i32 0, ptr @.bytes.15 }
@TEXT_expected_spell_Sign_plus = private global %temper_string { i64 0, ptr @temper_string_type, i32 38, i32 0, ptr @.bytes.16 }
@.tests = private constant [4 x ptr] [
  ptr @.bytes.17, ptr @tokens_test_a_full_tray_drops_what_it_is_given,
  ptr null, ptr null]

declare ptr @temper_allocate(ptr)
declare ptr @temper_retain(ptr)
declare zeroext i1 @temper_is(ptr, ptr)
declare ptr @temper_int32_to_string(i32)
declare void @temper_panic(ptr) cold noreturn
declare ptr @temper_methods(ptr, ptr)
declare i32 @temper_unbox_int32(ptr)
declare ptr @temper_list_builder_new()
declare i32 @temper_list_length(ptr)
declare i32 @temper_int32_max(i32, i32)
declare void @temper_list_builder_add(ptr, ptr)
declare ptr @std_testing_failure_of(ptr)
declare void @std_testing_load()
declare ptr @temper_concat(i32, ptr)
declare void @temper_release(ptr)
declare void @std_testing_Test_assert_(ptr, i1 zeroext, ptr)
declare zeroext i1 @temper_string_eq(ptr, ptr)
@temper_string_type = external constant %temper_type
declare i32 @temper_test_main(i32, ptr, ptr, ptr)

define ptr @tokens_Digits_new(i32 %value.given) nounwind {
  %self = alloca ptr
  %value = alloca i32
  store i32 %value.given, ptr %value
  %.1 = call ptr @temper_allocate(ptr @tokens_Digits_type)
  store ptr %.1, ptr %self
  %.2 = load i32, ptr %value
  %.3 = getelementptr inbounds %tokens_Digits, ptr %.1, i32 0, i32 2
  store i32 %.2, ptr %.3
  %.4 = load ptr, ptr %self
  ret ptr %.4
}

define ptr @tokens_Sign_new(ptr %text.given) nounwind {
  %self = alloca ptr
  %text = alloca ptr
  %t = alloca ptr
  store ptr %text.given, ptr %text
  store ptr null, ptr %t
  %.1 = load ptr, ptr %text
  %.2 = call ptr @temper_retain(ptr %.1)
  store ptr %.2, ptr %t
  %.3 = call ptr @temper_allocate(ptr @tokens_Sign_type)
  store ptr %.3, ptr %self
  %.4 = load ptr, ptr %t
  %.5 = getelementptr inbounds %tokens_Sign, ptr %.3, i32 0, i32 2
  store ptr %.4, ptr %.5
  %.6 = load ptr, ptr %self
  ret ptr %.6
}

define ptr @tokens_Sign_of(i1 zeroext %negative.given) nounwind {
  %negative = alloca i8
  %t = alloca ptr
  %.1 = zext i1 %negative.given to i8
  store i8 %.1, ptr %negative
  store ptr null, ptr %t
  %.2 = load i8, ptr %negative
  %.3 = trunc i8 %.2 to i1
  br i1 %.3, label %next.4, label %place.1
next.4:
  %.5 = call ptr @tokens_Sign_new(ptr @TEXT)
  store ptr %.5, ptr %t
  br label %place.2
place.1:
  %.6 = load ptr, ptr @tokens_Sign_plus
  %.7 = call ptr @temper_retain(ptr %.6)
  store ptr %.7, ptr %t
  br label %place.2
place.2:
  %.8 = load ptr, ptr %t
  ret ptr %.8
}

define ptr @tokens_spell(ptr %token.given) nounwind {
  %token = alloca ptr
  %t = alloca i8
  %t2 = alloca ptr
  %t3 = alloca ptr
  %t4 = alloca i32
  %t5 = alloca ptr
  %t6 = alloca i8
  %t7 = alloca ptr
  %t8 = alloca ptr
  %t9 = alloca ptr
  %t10 = alloca ptr
  store ptr %token.given, ptr %token
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t
  store ptr null, ptr %t2
  store ptr null, ptr %t3
  store i32 0, ptr %t4
  store ptr null, ptr %t5
  %.2 = zext i1 0 to i8
  store i8 %.2, ptr %t6
  store ptr null, ptr %t7
  store ptr null, ptr %t8
  store ptr null, ptr %t9
  store ptr null, ptr %t10
  %.3 = load ptr, ptr %token
  store ptr %.3, ptr %t2
  %.4 = load ptr, ptr %t2
  %.5 = call zeroext i1 @temper_is(ptr %.4, ptr @tokens_Digits_type)
  %.6 = zext i1 %.5 to i8
  store i8 %.6, ptr %t
  %.7 = load i8, ptr %t
  %.8 = trunc i8 %.7 to i1
  br i1 %.8, label %next.9, label %place.1
next.9:
  %.10 = load ptr, ptr %token
  store ptr %.10, ptr %t5
  %.11 = load ptr, ptr %t5
  %.12 = getelementptr inbounds %tokens_Digits, ptr %.11, i32 0, i32 2
  %.13 = load i32, ptr %.12
  store i32 %.13, ptr %t4
  %.14 = load i32, ptr %t4
  %.15 = call ptr @temper_int32_to_string(i32 %.14)
  store ptr %.15, ptr %t3
  %.16 = load ptr, ptr %t3
  ret ptr %.16
place.1:
  %.17 = load ptr, ptr %token
  store ptr %.17, ptr %t7
  %.18 = load ptr, ptr %t7
  %.19 = call zeroext i1 @temper_is(ptr %.18, ptr @tokens_Sign_type)
  %.20 = zext i1 %.19 to i8
  store i8 %.20, ptr %t6
  %.21 = load i8, ptr %t6
  %.22 = trunc i8 %.21 to i1
  br i1 %.22, label %next.23, label %place.2
next.23:
  %.24 = load ptr, ptr %token
  store ptr %.24, ptr %t10
  %.25 = load ptr, ptr %t10
  %.26 = getelementptr inbounds %tokens_Sign, ptr %.25, i32 0, i32 2
  %.27 = load ptr, ptr %.26
  store ptr %.27, ptr %t9
  %.28 = load ptr, ptr %t9
  %.29 = call ptr @temper_retain(ptr %.28)
  store ptr %.29, ptr %t8
  %.30 = load ptr, ptr %t8
  ret ptr %.30
place.2:
  call void @temper_panic(ptr @.bytes.6)
  unreachable
}

define i32 @tokens_Holder_get_size(ptr %self.given) nounwind {
  %.1 = call ptr @temper_methods(ptr %self.given, ptr @tokens_Holder_type)
  %.2 = getelementptr inbounds ptr, ptr %.1, i32 0
  %.3 = load ptr, ptr %.2
  %.4 = call i32 %.3(ptr %self.given)
  ret i32 %.4
}

define zeroext i1 @tokens_Holder_get_is_empty(ptr %self.given) nounwind {
  %.1 = call ptr @temper_methods(ptr %self.given, ptr @tokens_Holder_type)
  %.2 = getelementptr inbounds ptr, ptr %.1, i32 1
  %.3 = load ptr, ptr %.2
  %.4 = call zeroext i1 %.3(ptr %self.given)
  ret i1 %.4
}

define void @tokens_Holder_put(ptr %self.given, ptr %item.given) nounwind {
  %.1 = call ptr @temper_methods(ptr %self.given, ptr @tokens_Holder_type)
  %.2 = getelementptr inbounds ptr, ptr %.1, i32 2
  %.3 = load ptr, ptr %.2
  call void %.3(ptr %self.given, ptr %item.given)
  ret void
}

define void @tokens_Holder_put_both(ptr %self.given, ptr %first.given, ptr %second.given) nounwind {
  %.1 = call ptr @temper_methods(ptr %self.given, ptr @tokens_Holder_type)
  %.2 = getelementptr inbounds ptr, ptr %.1, i32 3
  %.3 = load ptr, ptr %.2
  call void %.3(ptr %self.given, ptr %first.given, ptr %second.given)
  ret void
}

define zeroext i1 @tokens_Holder_get_is_empty_default(ptr %self.given) nounwind {
  %self = alloca ptr
  %t = alloca i8
  %t2 = alloca i32
  store ptr %self.given, ptr %self
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t
  store i32 0, ptr %t2
  %.2 = load ptr, ptr %self
  %.3 = call i32 @tokens_Holder_get_size(ptr %.2)
  store i32 %.3, ptr %t2
  %.4 = load i32, ptr %t2
  %.5 = icmp eq i32 %.4, 0
  %.6 = zext i1 %.5 to i8
  store i8 %.6, ptr %t
  %.7 = load i8, ptr %t
  %.8 = trunc i8 %.7 to i1
  ret i1 %.8
}

define void @tokens_Holder_put_both_default(ptr %self.given, ptr %first.given, ptr %second.given) nounwind {
  %self = alloca ptr
  %first = alloca ptr
  %second = alloca ptr
  store ptr %self.given, ptr %self
  store ptr %first.given, ptr %first
  store ptr %second.given, ptr %second
  %.1 = load ptr, ptr %self
  %.2 = load ptr, ptr %first
  call void @tokens_Holder_put(ptr %.1, ptr %.2)
  %.3 = load ptr, ptr %self
  %.4 = load ptr, ptr %second
  call void @tokens_Holder_put(ptr %.3, ptr %.4)
  ret void
}

define ptr @tokens_Tray_new(ptr %limit.given) nounwind {
  %self = alloca ptr
  %limit = alloca ptr
  %limit2 = alloca i32
  %t = alloca i8
  %t2 = alloca ptr
  store ptr %limit.given, ptr %limit
  store i32 0, ptr %limit2
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t
  store ptr null, ptr %t2
  %.2 = load ptr, ptr %limit
  %.3 = icmp eq ptr %.2, null
  %.4 = zext i1 %.3 to i8
  store i8 %.4, ptr %t
  %.5 = load i8, ptr %t
  %.6 = trunc i8 %.5 to i1
  br i1 %.6, label %next.7, label %place.1
next.7:
  store i32 2, ptr %limit2
  br label %place.2
place.1:
  %.8 = load ptr, ptr %limit
  %.9 = call i32 @temper_unbox_int32(ptr %.8)
  store i32 %.9, ptr %limit2
  br label %place.2
place.2:
  %.10 = call ptr @temper_list_builder_new()
  store ptr %.10, ptr %t2
  %.11 = call ptr @temper_allocate(ptr @tokens_Tray_type)
  store ptr %.11, ptr %self
  %.12 = load ptr, ptr %t2
  %.13 = getelementptr inbounds %tokens_Tray, ptr %.11, i32 0, i32 2
  store ptr %.12, ptr %.13
  %.14 = load i32, ptr %limit2
  %.15 = getelementptr inbounds %tokens_Tray, ptr %.11, i32 0, i32 4
  store i32 %.14, ptr %.15
  %.16 = getelementptr inbounds %tokens_Tray, ptr %.11, i32 0, i32 3
  store ptr @TEXT_tray, ptr %.16
  %.17 = load ptr, ptr %self
  ret ptr %.17
}

define i32 @tokens_Tray_get_size(ptr %self.given) nounwind {
  %self = alloca ptr
  %t = alloca i32
  %t2 = alloca ptr
  store ptr %self.given, ptr %self
  store i32 0, ptr %t
  store ptr null, ptr %t2
  %.1 = load ptr, ptr %self
  %.2 = getelementptr inbounds %tokens_Tray, ptr %.1, i32 0, i32 2
  %.3 = load ptr, ptr %.2
  store ptr %.3, ptr %t2
  %.4 = load ptr, ptr %t2
  %.5 = call i32 @temper_list_length(ptr %.4)
  store i32 %.5, ptr %t
  %.6 = load i32, ptr %t
  ret i32 %.6
}

define i32 @tokens_Tray_get_limit(ptr %self.given) nounwind {
  %self = alloca ptr
  %t = alloca i32
  store ptr %self.given, ptr %self
  store i32 0, ptr %t
  %.1 = load ptr, ptr %self
  %.2 = getelementptr inbounds %tokens_Tray, ptr %.1, i32 0, i32 4
  %.3 = load i32, ptr %.2
  store i32 %.3, ptr %t
  %.4 = load i32, ptr %t
  ret i32 %.4
}

define void @tokens_Tray_set_limit(ptr %self.given, i32 %wanted.given) nounwind {
  %self = alloca ptr
  %wanted = alloca i32
  %t = alloca i32
  %t2 = alloca i32
  store ptr %self.given, ptr %self
  store i32 %wanted.given, ptr %wanted
  store i32 0, ptr %t
  store i32 0, ptr %t2
  %.1 = load ptr, ptr %self
  %.2 = call i32 @tokens_Tray_get_size(ptr %.1)
  store i32 %.2, ptr %t2
  %.3 = load i32, ptr %wanted
  %.4 = load i32, ptr %t2
  %.5 = call i32 @temper_int32_max(i32 %.3, i32 %.4)
  store i32 %.5, ptr %t
  %.6 = load i32, ptr %t
  %.7 = load ptr, ptr %self
  %.8 = getelementptr inbounds %tokens_Tray, ptr %.7, i32 0, i32 4
  store i32 %.6, ptr %.8
  ret void
}

define void @tokens_Tray_put(ptr %self.given, ptr %item.given) nounwind {
  %self = alloca ptr
  %item = alloca ptr
  %t = alloca i8
  %t2 = alloca ptr
  store ptr %self.given, ptr %self
  store ptr %item.given, ptr %item
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t
  store ptr null, ptr %t2
  %.2 = load ptr, ptr %self
  %.3 = call zeroext i1 @tokens_Tray_has_room(ptr %.2)
  %.4 = zext i1 %.3 to i8
  store i8 %.4, ptr %t
  %.5 = load i8, ptr %t
  %.6 = trunc i8 %.5 to i1
  br i1 %.6, label %next.7, label %place.1
next.7:
  %.8 = load ptr, ptr %self
  %.9 = getelementptr inbounds %tokens_Tray, ptr %.8, i32 0, i32 2
  %.10 = load ptr, ptr %.9
  store ptr %.10, ptr %t2
  %.11 = load ptr, ptr %t2
  %.12 = load ptr, ptr %item
  call void @temper_list_builder_add(ptr %.11, ptr %.12)
  br label %place.1
place.1:
  ret void
}

define internal zeroext i1 @tokens_Tray_has_room(ptr %self.given) nounwind {
  %self = alloca ptr
  %size = alloca i32
  %t = alloca i8
  %t2 = alloca i32
  store ptr %self.given, ptr %self
  store i32 0, ptr %size
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t
  store i32 0, ptr %t2
  %.2 = load ptr, ptr %self
  %.3 = call i32 @tokens_Tray_get_size(ptr %.2)
  store i32 %.3, ptr %size
  %.4 = load ptr, ptr %self
  %.5 = getelementptr inbounds %tokens_Tray, ptr %.4, i32 0, i32 4
  %.6 = load i32, ptr %.5
  store i32 %.6, ptr %t2
  %.7 = load i32, ptr %size
  %.8 = load i32, ptr %t2
  %.9 = icmp slt i32 %.7, %.8
  %.10 = zext i1 %.9 to i8
  store i8 %.10, ptr %t
  %.11 = load i8, ptr %t
  %.12 = trunc i8 %.11 to i1
  ret i1 %.12
}

define internal i32 @tokens_Tray_as_holder_get_size(ptr %instance.given) nounwind {
  %instance = alloca ptr
  %t = alloca i32
  %t2 = alloca ptr
  store ptr %instance.given, ptr %instance
  store i32 0, ptr %t
  store ptr null, ptr %t2
  %.1 = load ptr, ptr %instance
  store ptr %.1, ptr %t2
  %.2 = load ptr, ptr %t2
  %.3 = call i32 @tokens_Tray_get_size(ptr %.2)
  store i32 %.3, ptr %t
  %.4 = load i32, ptr %t
  ret i32 %.4
}

define internal zeroext i1 @tokens_Tray_as_holder_get_is_empty(ptr %instance.given) nounwind {
  %instance = alloca ptr
  %t = alloca i8
  store ptr %instance.given, ptr %instance
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t
  %.2 = load ptr, ptr %instance
  %.3 = call zeroext i1 @tokens_Holder_get_is_empty_default(ptr %.2)
  %.4 = zext i1 %.3 to i8
  store i8 %.4, ptr %t
  %.5 = load i8, ptr %t
  %.6 = trunc i8 %.5 to i1
  ret i1 %.6
}

define internal void @tokens_Tray_as_holder_put(ptr %instance.given, ptr %item.given) nounwind {
  %instance = alloca ptr
  %item = alloca ptr
  %t = alloca ptr
  store ptr %instance.given, ptr %instance
  store ptr %item.given, ptr %item
  store ptr null, ptr %t
  %.1 = load ptr, ptr %instance
  store ptr %.1, ptr %t
  %.2 = load ptr, ptr %t
  %.3 = load ptr, ptr %item
  call void @tokens_Tray_put(ptr %.2, ptr %.3)
  ret void
}

define internal void @tokens_Tray_as_holder_put_both(ptr %instance.given, ptr %first.given, ptr %second.given) nounwind {
  %instance = alloca ptr
  %first = alloca ptr
  %second = alloca ptr
  store ptr %instance.given, ptr %instance
  store ptr %first.given, ptr %first
  store ptr %second.given, ptr %second
  %.1 = load ptr, ptr %instance
  %.2 = load ptr, ptr %first
  %.3 = load ptr, ptr %second
  call void @tokens_Holder_put_both_default(ptr %.1, ptr %.2, ptr %.3)
  ret void
}

define void @tokens_load() nounwind {
  %t = alloca ptr
  store ptr null, ptr %t
  %.1 = load i8, ptr @tokens_is_started
  %.2 = trunc i8 %.1 to i1
  br i1 %.2, label %next.3, label %place.1
next.3:
  ret void
place.1:
  %.4 = zext i1 true to i8
  store i8 %.4, ptr @tokens_is_started
  %.5 = call ptr @tokens_Sign_new(ptr @TEXT2)
  store ptr %.5, ptr %t
  %.6 = load ptr, ptr %t
  store ptr %.6, ptr @tokens_Sign_plus
  ret void
}

define zeroext i1 @tokens_init() nounwind {
  call void @tokens_load()
  ret i1 true
}

define internal zeroext i1 @tokens_test_a_full_tray_drops_what_it_is_given(ptr %out.given) nounwind {
  %t = alloca ptr
  %t2 = alloca ptr
  %t3 = alloca ptr
  store ptr null, ptr %t
  store ptr null, ptr %t2
  store ptr null, ptr %t3
  store ptr @tokens_TestClosure3_only_one, ptr %t3
  %.1 = load ptr, ptr %t3
  store ptr %.1, ptr %t2
  %.2 = load ptr, ptr %t2
  %.3 = call ptr @std_testing_failure_of(ptr %.2)
  store ptr %.3, ptr %t
  %.4 = load ptr, ptr %t
  store ptr %.4, ptr %out.given
  ret i1 true
}

define internal void @tokens_test_load() nounwind {
  call void @std_testing_load()
  ret void
}

define internal zeroext i1 @tokens_test_init() nounwind {
  %t = alloca i8
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t
  %.2 = call zeroext i1 @tokens_init()
  %.3 = zext i1 %.2 to i8
  store i8 %.3, ptr %t
  %.4 = load i8, ptr %t
  %.5 = trunc i8 %.4 to i1
  br i1 %.5, label %place.1, label %next.6
next.6:
  ret i1 false
place.1:
  call void @tokens_test_load()
  ret i1 true
}

define internal ptr @tokens_TestClosure_new(i32 %actual.given) nounwind {
  %self = alloca ptr
  %actual = alloca i32
  store i32 %actual.given, ptr %actual
  %.1 = call ptr @temper_allocate(ptr @tokens_TestClosure_type)
  store ptr %.1, ptr %self
  %.2 = load i32, ptr %actual
  %.3 = getelementptr inbounds %tokens_TestClosure, ptr %.1, i32 0, i32 2
  store i32 %.2, ptr %.3
  %.4 = load ptr, ptr %self
  ret ptr %.4
}

define internal ptr @tokens_TestClosure_call(ptr %closure.given, ptr %arguments.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %captured = alloca ptr
  %text = alloca ptr
  %text2 = alloca ptr
  %t = alloca i32
  %result = alloca ptr
  %t2 = alloca ptr
  %array.8 = alloca [5 x ptr]
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store ptr null, ptr %captured
  store ptr null, ptr %text
  store ptr null, ptr %text2
  store i32 0, ptr %t
  store ptr null, ptr %result
  store ptr null, ptr %t2
  %.1 = load ptr, ptr %closure
  store ptr %.1, ptr %captured
  %.2 = call ptr @temper_int32_to_string(i32 1)
  store ptr %.2, ptr %text
  %.3 = load ptr, ptr %captured
  %.4 = getelementptr inbounds %tokens_TestClosure, ptr %.3, i32 0, i32 2
  %.5 = load i32, ptr %.4
  store i32 %.5, ptr %t
  %.6 = load i32, ptr %t
  %.7 = call ptr @temper_int32_to_string(i32 %.6)
  store ptr %.7, ptr %text2
  store ptr @TEXT_expected_tray_size, ptr %array.8
  %.9 = load ptr, ptr %text
  %.10 = getelementptr inbounds ptr, ptr %array.8, i32 1
  store ptr %.9, ptr %.10
  %.11 = getelementptr inbounds ptr, ptr %array.8, i32 2
  store ptr @TEXT_not, ptr %.11
  %.12 = load ptr, ptr %text2
  %.13 = getelementptr inbounds ptr, ptr %array.8, i32 3
  store ptr %.12, ptr %.13
  %.14 = getelementptr inbounds ptr, ptr %array.8, i32 4
  store ptr @TEXT3, ptr %.14
  %.15 = call ptr @temper_concat(i32 5, ptr %array.8)
  store ptr %.15, ptr %t2
  %.16 = load ptr, ptr %t2
  store ptr %.16, ptr %result
  %.17 = load ptr, ptr %text2
  call void @temper_release(ptr %.17)
  %.18 = load ptr, ptr %text
  call void @temper_release(ptr %.18)
  %.19 = load ptr, ptr %result
  ret ptr %.19
}

define internal ptr @tokens_TestClosure2_new(ptr %actual.given) nounwind {
  %self = alloca ptr
  %actual = alloca ptr
  %t = alloca ptr
  store ptr %actual.given, ptr %actual
  store ptr null, ptr %t
  %.1 = load ptr, ptr %actual
  %.2 = call ptr @temper_retain(ptr %.1)
  store ptr %.2, ptr %t
  %.3 = call ptr @temper_allocate(ptr @tokens_TestClosure2_type)
  store ptr %.3, ptr %self
  %.4 = load ptr, ptr %t
  %.5 = getelementptr inbounds %tokens_TestClosure2, ptr %.3, i32 0, i32 2
  store ptr %.4, ptr %.5
  %.6 = load ptr, ptr %self
  ret ptr %.6
}

define internal ptr @tokens_TestClosure2_call(ptr %closure.given, ptr %arguments.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %captured = alloca ptr
  %t = alloca ptr
  %t2 = alloca ptr
  %t3 = alloca ptr
  %array.5 = alloca [3 x ptr]
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store ptr null, ptr %captured
  store ptr null, ptr %t
  store ptr null, ptr %t2
  store ptr null, ptr %t3
  %.1 = load ptr, ptr %closure
  store ptr %.1, ptr %captured
  %.2 = load ptr, ptr %captured
  %.3 = getelementptr inbounds %tokens_TestClosure2, ptr %.2, i32 0, i32 2
  %.4 = load ptr, ptr %.3
  store ptr %.4, ptr %t3
  store ptr @TEXT_expected_spell_Sign_plus, ptr %array.5
  %.6 = load ptr, ptr %t3
  %.7 = getelementptr inbounds ptr, ptr %array.5, i32 1
  store ptr %.6, ptr %.7
  %.8 = getelementptr inbounds ptr, ptr %array.5, i32 2
  store ptr @TEXT3, ptr %.8
  %.9 = call ptr @temper_concat(i32 3, ptr %array.5)
  store ptr %.9, ptr %t2
  %.10 = load ptr, ptr %t2
  store ptr %.10, ptr %t
  %.11 = load ptr, ptr %t
  ret ptr %.11
}

define internal zeroext i1 @tokens_TestClosure3_call(ptr %closure.given, ptr %arguments.given, ptr %out.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %test = alloca ptr
  %t = alloca ptr
  %tray = alloca ptr
  %result = alloca ptr
  %t2 = alloca ptr
  %value = alloca ptr
  %t3 = alloca ptr
  %t4 = alloca ptr
  %t5 = alloca ptr
  %actual = alloca i32
  %function = alloca ptr
  %t6 = alloca ptr
  %t7 = alloca ptr
  %t8 = alloca i8
  %actual2 = alloca ptr
  %t9 = alloca ptr
  %function2 = alloca ptr
  %t10 = alloca ptr
  %t11 = alloca ptr
  %t12 = alloca i8
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store ptr null, ptr %test
  store ptr null, ptr %t
  store ptr null, ptr %tray
  store ptr null, ptr %result
  store ptr null, ptr %t2
  store ptr null, ptr %value
  store ptr null, ptr %t3
  store ptr null, ptr %t4
  store ptr null, ptr %t5
  store i32 0, ptr %actual
  store ptr null, ptr %function
  store ptr null, ptr %t6
  store ptr null, ptr %t7
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t8
  store ptr null, ptr %actual2
  store ptr null, ptr %t9
  store ptr null, ptr %function2
  store ptr null, ptr %t10
  store ptr null, ptr %t11
  %.2 = zext i1 0 to i8
  store i8 %.2, ptr %t12
  %.3 = load ptr, ptr %arguments
  %.4 = load ptr, ptr %.3
  store ptr %.4, ptr %t
  %.5 = load ptr, ptr %t
  store ptr %.5, ptr %test
  %.6 = call ptr @tokens_Tray_new(ptr null)
  store ptr %.6, ptr %tray
  %.7 = load ptr, ptr %tray
  call void @tokens_Tray_set_limit(ptr %.7, i32 1)
  %.8 = call ptr @tokens_Digits_new(i32 4)
  store ptr %.8, ptr %t2
  %.9 = load ptr, ptr %t2
  store ptr %.9, ptr %result
  %.10 = call ptr @tokens_Sign_of(i1 zeroext true)
  store ptr %.10, ptr %t3
  %.11 = load ptr, ptr %t3
  store ptr %.11, ptr %value
  %.12 = load ptr, ptr %tray
  store ptr %.12, ptr %t4
  %.13 = load ptr, ptr %result
  store ptr %.13, ptr %t5
  %.14 = load ptr, ptr %t4
  %.15 = load ptr, ptr %t5
  %.16 = load ptr, ptr %value
  call void @tokens_Holder_put_both(ptr %.14, ptr %.15, ptr %.16)
  %.17 = load ptr, ptr %value
  call void @temper_release(ptr %.17)
  %.18 = load ptr, ptr %result
  call void @temper_release(ptr %.18)
  %.19 = load ptr, ptr %tray
  %.20 = call i32 @tokens_Tray_get_size(ptr %.19)
  store i32 %.20, ptr %actual
  %.21 = load ptr, ptr %tray
  call void @temper_release(ptr %.21)
  %.22 = load i32, ptr %actual
  %.23 = call ptr @tokens_TestClosure_new(i32 %.22)
  store ptr %.23, ptr %t7
  %.24 = load ptr, ptr %t7
  store ptr %.24, ptr %t6
  %.25 = load ptr, ptr %t6
  store ptr %.25, ptr %function
  %.26 = load i32, ptr %actual
  %.27 = icmp eq i32 %.26, 1
  %.28 = zext i1 %.27 to i8
  store i8 %.28, ptr %t8
  %.29 = load ptr, ptr %test
  %.30 = load i8, ptr %t8
  %.31 = trunc i8 %.30 to i1
  %.32 = load ptr, ptr %function
  call void @std_testing_Test_assert_(ptr %.29, i1 zeroext %.31, ptr %.32)
  %.33 = load ptr, ptr %function
  call void @temper_release(ptr %.33)
  %.34 = load ptr, ptr @tokens_Sign_plus
  store ptr %.34, ptr %t9
  %.35 = load ptr, ptr %t9
  %.36 = call ptr @tokens_spell(ptr %.35)
  store ptr %.36, ptr %actual2
  %.37 = load ptr, ptr %actual2
  %.38 = call ptr @tokens_TestClosure2_new(ptr %.37)
  store ptr %.38, ptr %t11
  %.39 = load ptr, ptr %t11
  store ptr %.39, ptr %t10
  %.40 = load ptr, ptr %t10
  store ptr %.40, ptr %function2
  %.41 = load ptr, ptr %actual2
  %.42 = call zeroext i1 @temper_string_eq(ptr %.41, ptr @TEXT2)
  %.43 = zext i1 %.42 to i8
  store i8 %.43, ptr %t12
  %.44 = load ptr, ptr %test
  %.45 = load i8, ptr %t12
  %.46 = trunc i8 %.45 to i1
  %.47 = load ptr, ptr %function2
  call void @std_testing_Test_assert_(ptr %.44, i1 zeroext %.46, ptr %.47)
  %.48 = load ptr, ptr %function2
  call void @temper_release(ptr %.48)
  %.49 = load ptr, ptr %actual2
  call void @temper_release(ptr %.49)
  store ptr null, ptr %out.given
  ret i1 true
}

define i32 @main(i32 %count, ptr %arguments) {
  %status = call i32 @temper_test_main(i32 %count, ptr %arguments, ptr @tokens_test_init, ptr @.tests)
  ret i32 %status
}
