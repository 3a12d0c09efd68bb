%temper_type = type { ptr, i64, i64, ptr, ptr, ptr, ptr }
%temper_string = type { i64, ptr, i32, i32, ptr }
%tally_CounterClosure = type { i64, ptr, i32, i32 }
%tally_ShareClosure = type { i64, ptr, i32 }
%tally_TestClosure = type { i64, ptr }
%tally_TestClosure2 = type { i64, ptr }
%tally_TestClosure3 = type { i64, ptr }
%tally_TestClosure4 = type { i64, ptr, i32, i32 }
%tally_TestClosure5 = type { i64, ptr }

@.bytes.1 = private unnamed_addr constant [15 x i8] c"CounterClosure\00"
@.bytes.2 = private unnamed_addr constant [13 x i8] c"ShareClosure\00"
@.bytes.3 = private unnamed_addr constant [12 x i8] c"TestClosure\00"
@.bytes.4 = private unnamed_addr constant [12 x i8] c"TestClosure\00"
@.bytes.5 = private unnamed_addr constant [12 x i8] c"TestClosure\00"
@.bytes.6 = private unnamed_addr constant [12 x i8] c"TestClosure\00"
@.bytes.7 = private unnamed_addr constant [12 x i8] c"TestClosure\00"
@.bytes.8 = private unnamed_addr constant [5 x i8] c"none\00"
@.bytes.9 = private unnamed_addr constant [4 x i8] c"one\00"
@.bytes.10 = private unnamed_addr constant [5 x i8] c"many\00"
@.bytes.11 = private unnamed_addr constant [12 x i8] c"playing to \00"
@.bytes.12 = private unnamed_addr constant [19 x i8] c"the bonus was lost\00"
@.bytes.13 = private unnamed_addr constant [59 x i8] c"expected firstOr([1, 5], 0) { (n): Boolean => n > 4 } == (\00"
@.bytes.14 = private unnamed_addr constant [8 x i8] c") not (\00"
@.bytes.15 = private unnamed_addr constant [2 x i8] c")\00"
@.bytes.16 = private unnamed_addr constant [32 x i8] c"tally_test_a_bonus_counts_twice\00"
@.bytes.17 = private unnamed_addr constant [37 x i8] c"tally_test_a_counter_keeps_its_count\00"

@tally_CounterClosure_type = internal constant %temper_type { ptr @.bytes.1, i64 ptrtoint (ptr getelementptr (%tally_CounterClosure, ptr null, i32 1) to i64), i64 0, ptr null, ptr @tally_CounterClosure_call, ptr null, ptr null }
@tally_ShareClosure_type = internal constant %temper_type { ptr @.bytes.2, i64 ptrtoint (ptr getelementptr (%tally_ShareClosure, ptr null, i32 1) to i64), i64 0, ptr null, ptr @tally_ShareClosure_call, ptr null, ptr null }
@tally_target = global i32 0
@tally_rounds = global i32 0
@tally_titles = internal global ptr null
@tally_last_score = internal global ptr null
@tally_is_started = internal global i8 0
@tally_TestClosure_type = internal constant %temper_type { ptr @.bytes.3, i64 ptrtoint (ptr getelementptr (%tally_TestClosure, ptr null, i32 1) to i64), i64 0, ptr null, ptr @tally_TestClosure_call, ptr null, ptr null }
@tally_TestClosure2_type = internal constant %temper_type { ptr @.bytes.4, i64 ptrtoint (ptr getelementptr (%tally_TestClosure2, ptr null, i32 1) to i64), i64 0, ptr null, ptr null, ptr @tally_TestClosure2_call, ptr null }
@tally_TestClosure3_type = internal constant %temper_type { ptr @.bytes.5, i64 ptrtoint (ptr getelementptr (%tally_TestClosure3, ptr null, i32 1) to i64), i64 0, ptr null, ptr @tally_TestClosure3_call, ptr null, ptr null }
@tally_TestClosure4_type = internal constant %temper_type { ptr @.bytes.6, i64 ptrtoint (ptr getelementptr (%tally_TestClosure4, ptr null, i32 1) to i64), i64 0, ptr null, ptr @tally_TestClosure4_call, ptr null, ptr null }
@tally_TestClosure5_type = internal constant %temper_type { ptr @.bytes.7, i64 ptrtoint (ptr getelementptr (%tally_TestClosure5, ptr null, i32 1) to i64), i64 0, ptr null, ptr null, ptr @tally_TestClosure5_call, ptr null }
@tally_TestClosure_only_one = internal global { i64, ptr } { i64 0, ptr @tally_TestClosure_type }
@tally_TestClosure2_only_one = internal global { i64, ptr } { i64 0, ptr @tally_TestClosure2_type }
@tally_TestClosure3_only_one = internal global { i64, ptr } { i64 0, ptr @tally_TestClosure3_type }
@tally_TestClosure5_only_one = internal global { i64, ptr } { i64 0, ptr @tally_TestClosure5_type }
@TEXT_none = private global %temper_string { i64 0, ptr @temper_string_type, i32 4, i32 0, ptr @.bytes.8 }
@TEXT_one = private global %temper_string { i64 0, ptr @temper_string_type, i32 3, i32 0, ptr @.bytes.9 }
@TEXT_many = private global %temper_string { i64 0, ptr @temper_string_type, i32 4, i32 0, ptr @.bytes.10 }
@TEXT_playing_to = private global %temper_string { i64 0, ptr @temper_string_type, i32 11, i32 0, ptr @.bytes.11 }
@TEXT_the_bonus_was_lost = private global %temper_string { i64 0, ptr @temper_string_type, i32 18, i32 0, ptr @.bytes.12 }
@TEXT_expected_firstOr_1_5_0_n = private global %temper_string { i64 0, ptr @temper_string_type, i32 58, i32 0, ptr @.bytes.13 }
@TEXT_not = private global %temper_string { i64 0, ptr @temper_string_type, i32 7, i32 0, ptr @.bytes.14 }
@TEXT = private global %temper_string { i64 0, ptr @temper_string_type, i32 1, i32 0, ptr @.bytes.15 }
@.tests = private constant [6 x ptr] [
  ptr @.bytes.16, ptr @tally_test_a_bonus_counts_twice,
  ptr @.bytes.17, ptr @tally_test_a_counter_keeps_its_count,
  ptr null, ptr null]

declare i32 @temper_unbox_int32(ptr)
declare i32 @temper_int32_min(i32, i32)
declare ptr @temper_box_int32(i32)
declare i32 @temper_int32_max(i32, i32)
declare ptr @temper_list_get(ptr, i32)
declare ptr @temper_retain(ptr)
declare i32 @temper_list_length(ptr)
declare ptr @temper_call(ptr, ptr)
declare zeroext i1 @temper_unbox_boolean(ptr)
declare void @temper_release(ptr)
declare zeroext i1 @temper_int32_div(i32, i32, ptr)
declare ptr @temper_list_of(i32, ptr)
declare ptr @temper_int32_to_string(i32)
declare ptr @temper_concat(i32, ptr)
declare void @temper_log(ptr)
declare ptr @temper_allocate(ptr)
declare ptr @temper_box_boolean(i1 zeroext)
declare ptr @std_testing_failure_of(ptr)
declare void @std_testing_load()
declare void @std_testing_Test_assert_(ptr, i1 zeroext, ptr)
@temper_string_type = external constant %temper_type
declare i32 @temper_test_main(i32, ptr, ptr, ptr)

define i32 @tally_score(i32 %points.given, ptr %bonus.given, ptr %limit.given) nounwind {
  %points = alloca i32
  %bonus = alloca ptr
  %limit = alloca ptr
  %bonus2 = alloca i32
  %t = alloca i8
  %limit2 = alloca i32
  %t2 = alloca i8
  %t3 = alloca i32
  %total = alloca i32
  %t4 = alloca i32
  %t5 = alloca i32
  %t6 = alloca ptr
  store i32 %points.given, ptr %points
  store ptr %bonus.given, ptr %bonus
  store ptr %limit.given, ptr %limit
  store i32 0, ptr %bonus2
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t
  store i32 0, ptr %limit2
  %.2 = zext i1 0 to i8
  store i8 %.2, ptr %t2
  store i32 0, ptr %t3
  store i32 0, ptr %total
  store i32 0, ptr %t4
  store i32 0, ptr %t5
  store ptr null, ptr %t6
  %.3 = load ptr, ptr %bonus
  %.4 = icmp eq ptr %.3, null
  %.5 = zext i1 %.4 to i8
  store i8 %.5, ptr %t
  %.6 = load i8, ptr %t
  %.7 = trunc i8 %.6 to i1
  br i1 %.7, label %next.8, label %place.1
next.8:
  store i32 0, ptr %bonus2
  br label %place.2
place.1:
  %.9 = load ptr, ptr %bonus
  %.10 = call i32 @temper_unbox_int32(ptr %.9)
  store i32 %.10, ptr %bonus2
  br label %place.2
place.2:
  %.11 = load ptr, ptr %limit
  %.12 = icmp eq ptr %.11, null
  %.13 = zext i1 %.12 to i8
  store i8 %.13, ptr %t2
  %.14 = load i8, ptr %t2
  %.15 = trunc i8 %.14 to i1
  br i1 %.15, label %next.16, label %place.3
next.16:
  %.17 = load i32, ptr @tally_target
  store i32 %.17, ptr %limit2
  br label %place.4
place.3:
  %.18 = load ptr, ptr %limit
  %.19 = call i32 @temper_unbox_int32(ptr %.18)
  store i32 %.19, ptr %limit2
  br label %place.4
place.4:
  %.20 = load i32, ptr @tally_rounds
  %.21 = add i32 %.20, 1
  store i32 %.21, ptr %t3
  %.22 = load i32, ptr %t3
  store i32 %.22, ptr @tally_rounds
  %.23 = load i32, ptr %bonus2
  %.24 = call i32 @tally_twice(i32 %.23)
  store i32 %.24, ptr %t5
  %.25 = load i32, ptr %points
  %.26 = load i32, ptr %t5
  %.27 = add i32 %.25, %.26
  store i32 %.27, ptr %t4
  %.28 = load i32, ptr %t4
  %.29 = load i32, ptr %limit2
  %.30 = call i32 @temper_int32_min(i32 %.28, i32 %.29)
  store i32 %.30, ptr %total
  %.31 = load i32, ptr %total
  %.32 = call ptr @temper_box_int32(i32 %.31)
  store ptr %.32, ptr %t6
  %.33 = load ptr, ptr %t6
  store ptr %.33, ptr @tally_last_score
  %.34 = load i32, ptr %total
  ret i32 %.34
}

define internal i32 @tally_twice(i32 %n.given) nounwind {
  %n = alloca i32
  %t = alloca i32
  store i32 %n.given, ptr %n
  store i32 0, ptr %t
  %.1 = load i32, ptr %n
  %.2 = mul i32 %.1, 2
  store i32 %.2, ptr %t
  %.3 = load i32, ptr %t
  ret i32 %.3
}

define ptr @tally_title() nounwind {
  %last_score2 = alloca ptr
  %t = alloca ptr
  %t2 = alloca ptr
  %t3 = alloca i32
  %t4 = alloca i32
  %t5 = alloca i32
  %t6 = alloca i8
  store ptr null, ptr %last_score2
  store ptr null, ptr %t
  store ptr null, ptr %t2
  store i32 0, ptr %t3
  store i32 0, ptr %t4
  store i32 0, ptr %t5
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t6
  %.2 = load ptr, ptr @tally_last_score
  store ptr %.2, ptr %last_score2
  %.3 = load ptr, ptr %last_score2
  %.4 = icmp eq ptr %.3, null
  %.5 = zext i1 %.4 to i8
  store i8 %.5, ptr %t6
  %.6 = load i8, ptr %t6
  %.7 = trunc i8 %.6 to i1
  br i1 %.7, label %next.8, label %place.1
next.8:
  store i32 0, ptr %t5
  br label %place.2
place.1:
  %.9 = load ptr, ptr %last_score2
  %.10 = call i32 @temper_unbox_int32(ptr %.9)
  store i32 %.10, ptr %t5
  br label %place.2
place.2:
  %.11 = load i32, ptr %t5
  %.12 = call i32 @temper_int32_max(i32 %.11, i32 0)
  store i32 %.12, ptr %t4
  %.13 = load i32, ptr %t4
  %.14 = call i32 @temper_int32_min(i32 %.13, i32 2)
  store i32 %.14, ptr %t3
  %.15 = load ptr, ptr @tally_titles
  %.16 = load i32, ptr %t3
  %.17 = call ptr @temper_list_get(ptr %.15, i32 %.16)
  store ptr %.17, ptr %t2
  %.18 = load ptr, ptr %t2
  %.19 = call ptr @temper_retain(ptr %.18)
  store ptr %.19, ptr %t
  %.20 = load ptr, ptr %t
  ret ptr %.20
}

define ptr @tally_first_or(ptr %items.given, ptr %fallback.given, ptr %passes.given) nounwind {
  %items = alloca ptr
  %fallback = alloca ptr
  %passes = alloca ptr
  %i = alloca i32
  %t = alloca i8
  %t2 = alloca i32
  %item = alloca ptr
  %t3 = alloca i8
  %t4 = alloca ptr
  %t5 = alloca ptr
  %t6 = alloca ptr
  %array.16 = alloca [1 x ptr]
  store ptr %items.given, ptr %items
  store ptr %fallback.given, ptr %fallback
  store ptr %passes.given, ptr %passes
  store i32 0, ptr %i
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t
  store i32 0, ptr %t2
  store ptr null, ptr %item
  %.2 = zext i1 0 to i8
  store i8 %.2, ptr %t3
  store ptr null, ptr %t4
  store ptr null, ptr %t5
  store ptr null, ptr %t6
  store i32 0, ptr %i
  br label %place.1
place.1:
  %.3 = load ptr, ptr %items
  %.4 = call i32 @temper_list_length(ptr %.3)
  store i32 %.4, ptr %t2
  %.5 = load i32, ptr %i
  %.6 = load i32, ptr %t2
  %.7 = icmp slt i32 %.5, %.6
  %.8 = zext i1 %.7 to i8
  store i8 %.8, ptr %t
  %.9 = load i8, ptr %t
  %.10 = trunc i8 %.9 to i1
  br i1 %.10, label %next.11, label %place.3
next.11:
  %.12 = load ptr, ptr %items
  %.13 = load i32, ptr %i
  %.14 = call ptr @temper_list_get(ptr %.12, i32 %.13)
  store ptr %.14, ptr %item
  %.15 = load ptr, ptr %passes
  %.17 = load ptr, ptr %item
  store ptr %.17, ptr %array.16
  %.18 = call ptr @temper_call(ptr %.15, ptr %array.16)
  store ptr %.18, ptr %t4
  %.19 = load ptr, ptr %t4
  %.20 = call zeroext i1 @temper_unbox_boolean(ptr %.19)
  %.21 = zext i1 %.20 to i8
  store i8 %.21, ptr %t3
  %.22 = load i8, ptr %t3
  %.23 = trunc i8 %.22 to i1
  br i1 %.23, label %next.24, label %place.2
next.24:
  %.25 = load ptr, ptr %item
  %.26 = call ptr @temper_retain(ptr %.25)
  store ptr %.26, ptr %t5
  %.27 = load ptr, ptr %t5
  ret ptr %.27
place.2:
  %.28 = load i32, ptr %i
  %.29 = add i32 %.28, 1
  store i32 %.29, ptr %i
  br label %place.1
place.3:
  %.30 = load ptr, ptr %fallback
  %.31 = call ptr @temper_retain(ptr %.30)
  store ptr %.31, ptr %t6
  %.32 = load ptr, ptr %t6
  ret ptr %.32
}

define ptr @tally_counter(i32 %step.given) nounwind {
  %step = alloca i32
  %count = alloca i32
  %t = alloca ptr
  %t2 = alloca ptr
  %t3 = alloca ptr
  store i32 %step.given, ptr %step
  store i32 0, ptr %count
  store ptr null, ptr %t
  store ptr null, ptr %t2
  store ptr null, ptr %t3
  store i32 0, ptr %count
  %.1 = load i32, ptr %count
  %.2 = load i32, ptr %step
  %.3 = call ptr @tally_CounterClosure_new(i32 %.1, i32 %.2)
  store ptr %.3, ptr %t3
  %.4 = load ptr, ptr %t3
  store ptr %.4, ptr %t2
  %.5 = load ptr, ptr %t2
  store ptr %.5, ptr %t
  %.6 = load ptr, ptr %t
  ret ptr %.6
}

define zeroext i1 @tally_share(i32 %points.given, i32 %players.given, ptr %out.given) nounwind {
  %points = alloca i32
  %players = alloca i32
  %divides = alloca ptr
  %t = alloca ptr
  %t2 = alloca ptr
  %t3 = alloca i8
  %t4 = alloca ptr
  %t5 = alloca ptr
  %result = alloca i32
  %t6 = alloca i8
  %array.10 = alloca [1 x ptr]
  store i32 %points.given, ptr %points
  store i32 %players.given, ptr %players
  store ptr null, ptr %divides
  store ptr null, ptr %t
  store ptr null, ptr %t2
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t3
  store ptr null, ptr %t4
  store ptr null, ptr %t5
  store i32 0, ptr %result
  %.2 = zext i1 0 to i8
  store i8 %.2, ptr %t6
  %.3 = load i32, ptr %points
  %.4 = call ptr @tally_ShareClosure_new(i32 %.3)
  store ptr %.4, ptr %t2
  %.5 = load ptr, ptr %t2
  store ptr %.5, ptr %t
  %.6 = load ptr, ptr %t
  store ptr %.6, ptr %divides
  %.7 = load i32, ptr %players
  %.8 = call ptr @temper_box_int32(i32 %.7)
  store ptr %.8, ptr %t5
  %.9 = load ptr, ptr %divides
  %.11 = load ptr, ptr %t5
  store ptr %.11, ptr %array.10
  %.12 = call ptr @temper_call(ptr %.9, ptr %array.10)
  store ptr %.12, ptr %t4
  %.13 = load ptr, ptr %t4
  %.14 = call zeroext i1 @temper_unbox_boolean(ptr %.13)
  %.15 = zext i1 %.14 to i8
  store i8 %.15, ptr %t3
  %.16 = load i8, ptr %t3
  %.17 = trunc i8 %.16 to i1
  br i1 %.17, label %place.1, label %next.18
next.18:
  %.19 = load ptr, ptr %divides
  call void @temper_release(ptr %.19)
  ret i1 false
place.1:
  %.20 = load ptr, ptr %divides
  call void @temper_release(ptr %.20)
  %.21 = load i32, ptr %points
  %.22 = load i32, ptr %players
  %.23 = call zeroext i1 @temper_int32_div(i32 %.21, i32 %.22, ptr %result)
  %.24 = zext i1 %.23 to i8
  store i8 %.24, ptr %t6
  %.25 = load i8, ptr %t6
  %.26 = trunc i8 %.25 to i1
  br i1 %.26, label %place.2, label %next.27
next.27:
  ret i1 false
place.2:
  %.28 = load i32, ptr %result
  store i32 %.28, ptr %out.given
  ret i1 true
}

define i32 @tally_share_or_all(i32 %points.given, i32 %players.given) nounwind {
  %points = alloca i32
  %players = alloca i32
  %result = alloca i32
  %t = alloca i8
  store i32 %points.given, ptr %points
  store i32 %players.given, ptr %players
  store i32 0, ptr %result
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t
  %.2 = load i32, ptr %points
  %.3 = load i32, ptr %players
  %.4 = call zeroext i1 @tally_share(i32 %.2, i32 %.3, ptr %result)
  %.5 = zext i1 %.4 to i8
  store i8 %.5, ptr %t
  %.6 = load i8, ptr %t
  %.7 = trunc i8 %.6 to i1
  br i1 %.7, label %next.8, label %place.1
next.8:
  %.9 = load i32, ptr %result
  ret i32 %.9
place.1:
  %.10 = load i32, ptr %points
  ret i32 %.10
}

define void @tally_load() nounwind {
  %t = alloca ptr
  %t2 = alloca ptr
  %t3 = alloca ptr
  %t4 = alloca ptr
  %text = alloca ptr
  %text2 = alloca ptr
  %array.5 = alloca [3 x ptr]
  %array.15 = alloca [2 x ptr]
  store ptr null, ptr %t
  store ptr null, ptr %t2
  store ptr null, ptr %t3
  store ptr null, ptr %t4
  store ptr null, ptr %text
  store ptr null, ptr %text2
  %.1 = load i8, ptr @tally_is_started
  %.2 = trunc i8 %.1 to i1
  br i1 %.2, label %next.3, label %place.1
next.3:
  ret void
place.1:
  %.4 = zext i1 true to i8
  store i8 %.4, ptr @tally_is_started
  store i32 21, ptr @tally_target
  store i32 0, ptr @tally_rounds
  store ptr @TEXT_none, ptr %t2
  store ptr @TEXT_one, ptr %t3
  store ptr @TEXT_many, ptr %t4
  %.6 = load ptr, ptr %t2
  store ptr %.6, ptr %array.5
  %.7 = load ptr, ptr %t3
  %.8 = getelementptr inbounds ptr, ptr %array.5, i32 1
  store ptr %.7, ptr %.8
  %.9 = load ptr, ptr %t4
  %.10 = getelementptr inbounds ptr, ptr %array.5, i32 2
  store ptr %.9, ptr %.10
  %.11 = call ptr @temper_list_of(i32 3, ptr %array.5)
  store ptr %.11, ptr %t
  %.12 = load ptr, ptr %t
  store ptr %.12, ptr @tally_titles
  store ptr null, ptr @tally_last_score
  %.13 = load i32, ptr @tally_target
  %.14 = call ptr @temper_int32_to_string(i32 %.13)
  store ptr %.14, ptr %text
  store ptr @TEXT_playing_to, ptr %array.15
  %.16 = load ptr, ptr %text
  %.17 = getelementptr inbounds ptr, ptr %array.15, i32 1
  store ptr %.16, ptr %.17
  %.18 = call ptr @temper_concat(i32 2, ptr %array.15)
  store ptr %.18, ptr %text2
  %.19 = load ptr, ptr %text
  call void @temper_release(ptr %.19)
  %.20 = load ptr, ptr %text2
  call void @temper_log(ptr %.20)
  %.21 = load ptr, ptr %text2
  call void @temper_release(ptr %.21)
  ret void
}

define zeroext i1 @tally_init() nounwind {
  call void @tally_load()
  ret i1 true
}

define internal ptr @tally_CounterClosure_new(i32 %count.given, i32 %step.given) nounwind {
  %self = alloca ptr
  %count = alloca i32
  %step = alloca i32
  store i32 %count.given, ptr %count
  store i32 %step.given, ptr %step
  %.1 = call ptr @temper_allocate(ptr @tally_CounterClosure_type)
  store ptr %.1, ptr %self
  %.2 = load i32, ptr %count
  %.3 = getelementptr inbounds %tally_CounterClosure, ptr %.1, i32 0, i32 2
  store i32 %.2, ptr %.3
  %.4 = load i32, ptr %step
  %.5 = getelementptr inbounds %tally_CounterClosure, ptr %.1, i32 0, i32 3
  store i32 %.4, ptr %.5
  %.6 = load ptr, ptr %self
  ret ptr %.6
}

define internal ptr @tally_CounterClosure_call(ptr %closure.given, ptr %arguments.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %captured = alloca ptr
  %t = alloca i32
  %t2 = alloca i32
  %t3 = alloca i32
  %t4 = alloca ptr
  %t5 = alloca i32
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store ptr null, ptr %captured
  store i32 0, ptr %t
  store i32 0, ptr %t2
  store i32 0, ptr %t3
  store ptr null, ptr %t4
  store i32 0, ptr %t5
  %.1 = load ptr, ptr %closure
  store ptr %.1, ptr %captured
  %.2 = load ptr, ptr %captured
  %.3 = getelementptr inbounds %tally_CounterClosure, ptr %.2, i32 0, i32 2
  %.4 = load i32, ptr %.3
  store i32 %.4, ptr %t2
  %.5 = load ptr, ptr %captured
  %.6 = getelementptr inbounds %tally_CounterClosure, ptr %.5, i32 0, i32 3
  %.7 = load i32, ptr %.6
  store i32 %.7, ptr %t3
  %.8 = load i32, ptr %t2
  %.9 = load i32, ptr %t3
  %.10 = add i32 %.8, %.9
  store i32 %.10, ptr %t
  %.11 = load i32, ptr %t
  %.12 = load ptr, ptr %captured
  %.13 = getelementptr inbounds %tally_CounterClosure, ptr %.12, i32 0, i32 2
  store i32 %.11, ptr %.13
  %.14 = load ptr, ptr %captured
  %.15 = getelementptr inbounds %tally_CounterClosure, ptr %.14, i32 0, i32 2
  %.16 = load i32, ptr %.15
  store i32 %.16, ptr %t5
  %.17 = load i32, ptr %t5
  %.18 = call ptr @temper_box_int32(i32 %.17)
  store ptr %.18, ptr %t4
  %.19 = load ptr, ptr %t4
  ret ptr %.19
}

define internal ptr @tally_ShareClosure_new(i32 %points.given) nounwind {
  %self = alloca ptr
  %points = alloca i32
  store i32 %points.given, ptr %points
  %.1 = call ptr @temper_allocate(ptr @tally_ShareClosure_type)
  store ptr %.1, ptr %self
  %.2 = load i32, ptr %points
  %.3 = getelementptr inbounds %tally_ShareClosure, ptr %.1, i32 0, i32 2
  store i32 %.2, ptr %.3
  %.4 = load ptr, ptr %self
  ret ptr %.4
}

define internal ptr @tally_ShareClosure_call(ptr %closure.given, ptr %arguments.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %captured = alloca ptr
  %divisor = alloca i32
  %t = alloca ptr
  %t2 = alloca ptr
  %t3 = alloca i8
  %t4 = alloca i8
  %t5 = alloca i8
  %t6 = alloca i32
  %t7 = alloca i8
  %t8 = alloca i32
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store ptr null, ptr %captured
  store i32 0, ptr %divisor
  store ptr null, ptr %t
  store ptr null, ptr %t2
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t3
  %.2 = zext i1 0 to i8
  store i8 %.2, ptr %t4
  %.3 = zext i1 0 to i8
  store i8 %.3, ptr %t5
  store i32 0, ptr %t6
  %.4 = zext i1 0 to i8
  store i8 %.4, ptr %t7
  store i32 0, ptr %t8
  %.5 = load ptr, ptr %closure
  store ptr %.5, ptr %captured
  %.6 = load ptr, ptr %arguments
  %.7 = load ptr, ptr %.6
  store ptr %.7, ptr %t
  %.8 = load ptr, ptr %t
  %.9 = call i32 @temper_unbox_int32(ptr %.8)
  store i32 %.9, ptr %divisor
  %.10 = load i32, ptr %divisor
  %.11 = icmp sgt i32 %.10, 0
  %.12 = zext i1 %.11 to i8
  store i8 %.12, ptr %t4
  %.13 = load i8, ptr %t4
  %.14 = trunc i8 %.13 to i1
  br i1 %.14, label %next.15, label %place.3
next.15:
  %.16 = load i32, ptr %divisor
  %.17 = icmp ne i32 %.16, 0
  %.18 = zext i1 %.17 to i8
  store i8 %.18, ptr %t7
  %.19 = load i8, ptr %t7
  %.20 = trunc i8 %.19 to i1
  br i1 %.20, label %next.21, label %place.1
next.21:
  %.22 = load ptr, ptr %captured
  %.23 = getelementptr inbounds %tally_ShareClosure, ptr %.22, i32 0, i32 2
  %.24 = load i32, ptr %.23
  store i32 %.24, ptr %t8
  %.25 = load i32, ptr %t8
  %.26 = load i32, ptr %divisor
  %.27 = srem i32 %.25, %.26
  store i32 %.27, ptr %t6
  br label %place.2
place.1:
  store i32 1, ptr %t6
  br label %place.2
place.2:
  %.28 = load i32, ptr %t6
  %.29 = icmp eq i32 %.28, 0
  %.30 = zext i1 %.29 to i8
  store i8 %.30, ptr %t5
  %.31 = load i8, ptr %t5
  %.32 = trunc i8 %.31 to i1
  br i1 %.32, label %next.33, label %place.3
next.33:
  %.34 = zext i1 true to i8
  store i8 %.34, ptr %t3
  br label %place.4
place.3:
  %.35 = zext i1 false to i8
  store i8 %.35, ptr %t3
  br label %place.4
place.4:
  %.36 = load i8, ptr %t3
  %.37 = trunc i8 %.36 to i1
  %.38 = call ptr @temper_box_boolean(i1 zeroext %.37)
  store ptr %.38, ptr %t2
  %.39 = load ptr, ptr %t2
  ret ptr %.39
}

define internal zeroext i1 @tally_test_a_bonus_counts_twice(ptr %out.given) nounwind {
  %t = alloca ptr
  %t2 = alloca ptr
  %t3 = alloca ptr
  store ptr null, ptr %t
  store ptr null, ptr %t2
  store ptr null, ptr %t3
  store ptr @tally_TestClosure2_only_one, ptr %t3
  %.1 = load ptr, ptr %t3
  store ptr %.1, ptr %t2
  %.2 = load ptr, ptr %t2
  %.3 = call ptr @std_testing_failure_of(ptr %.2)
  store ptr %.3, ptr %t
  %.4 = load ptr, ptr %t
  store ptr %.4, ptr %out.given
  ret i1 true
}

define internal zeroext i1 @tally_test_a_counter_keeps_its_count(ptr %out.given) nounwind {
  %t = alloca ptr
  %t2 = alloca ptr
  %t3 = alloca ptr
  store ptr null, ptr %t
  store ptr null, ptr %t2
  store ptr null, ptr %t3
  store ptr @tally_TestClosure5_only_one, ptr %t3
  %.1 = load ptr, ptr %t3
  store ptr %.1, ptr %t2
  %.2 = load ptr, ptr %t2
  %.3 = call ptr @std_testing_failure_of(ptr %.2)
  store ptr %.3, ptr %t
  %.4 = load ptr, ptr %t
  store ptr %.4, ptr %out.given
  ret i1 true
}

define internal void @tally_test_load() nounwind {
  call void @std_testing_load()
  ret void
}

define internal zeroext i1 @tally_test_init() nounwind {
  %t = alloca i8
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t
  %.2 = call zeroext i1 @tally_init()
  %.3 = zext i1 %.2 to i8
  store i8 %.3, ptr %t
  %.4 = load i8, ptr %t
  %.5 = trunc i8 %.4 to i1
  br i1 %.5, label %place.1, label %next.6
next.6:
  ret i1 false
place.1:
  call void @tally_test_load()
  ret i1 true
}

define internal ptr @tally_TestClosure_call(ptr %closure.given, ptr %arguments.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %t = alloca ptr
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store ptr null, ptr %t
  store ptr @TEXT_the_bonus_was_lost, ptr %t
  %.1 = load ptr, ptr %t
  ret ptr %.1
}

define internal zeroext i1 @tally_TestClosure2_call(ptr %closure.given, ptr %arguments.given, ptr %out.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %test = alloca ptr
  %t = alloca ptr
  %t2 = alloca i8
  %t3 = alloca i32
  %t4 = alloca ptr
  %t5 = alloca ptr
  %t6 = alloca ptr
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store ptr null, ptr %test
  store ptr null, ptr %t
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t2
  store i32 0, ptr %t3
  store ptr null, ptr %t4
  store ptr null, ptr %t5
  store ptr null, ptr %t6
  %.2 = load ptr, ptr %arguments
  %.3 = load ptr, ptr %.2
  store ptr %.3, ptr %t
  %.4 = load ptr, ptr %t
  store ptr %.4, ptr %test
  %.5 = call ptr @temper_box_int32(i32 2)
  store ptr %.5, ptr %t4
  %.6 = load ptr, ptr %t4
  %.7 = call i32 @tally_score(i32 1, ptr %.6, ptr null)
  store i32 %.7, ptr %t3
  %.8 = load i32, ptr %t3
  %.9 = icmp eq i32 %.8, 5
  %.10 = zext i1 %.9 to i8
  store i8 %.10, ptr %t2
  store ptr @tally_TestClosure_only_one, ptr %t6
  %.11 = load ptr, ptr %t6
  store ptr %.11, ptr %t5
  %.12 = load ptr, ptr %test
  %.13 = load i8, ptr %t2
  %.14 = trunc i8 %.13 to i1
  %.15 = load ptr, ptr %t5
  call void @std_testing_Test_assert_(ptr %.12, i1 zeroext %.14, ptr %.15)
  store ptr null, ptr %out.given
  ret i1 true
}

define internal ptr @tally_TestClosure3_call(ptr %closure.given, ptr %arguments.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %n = alloca i32
  %t = alloca ptr
  %t2 = alloca ptr
  %t3 = alloca i8
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store i32 0, ptr %n
  store ptr null, ptr %t
  store ptr null, ptr %t2
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t3
  %.2 = load ptr, ptr %arguments
  %.3 = load ptr, ptr %.2
  store ptr %.3, ptr %t
  %.4 = load ptr, ptr %t
  %.5 = call i32 @temper_unbox_int32(ptr %.4)
  store i32 %.5, ptr %n
  %.6 = load i32, ptr %n
  %.7 = icmp sgt i32 %.6, 4
  %.8 = zext i1 %.7 to i8
  store i8 %.8, ptr %t3
  %.9 = load i8, ptr %t3
  %.10 = trunc i8 %.9 to i1
  %.11 = call ptr @temper_box_boolean(i1 zeroext %.10)
  store ptr %.11, ptr %t2
  %.12 = load ptr, ptr %t2
  ret ptr %.12
}

define internal ptr @tally_TestClosure4_new(i32 %expected.given, i32 %actual.given) nounwind {
  %self = alloca ptr
  %expected = alloca i32
  %actual = alloca i32
  store i32 %expected.given, ptr %expected
  store i32 %actual.given, ptr %actual
  %.1 = call ptr @temper_allocate(ptr @tally_TestClosure4_type)
  store ptr %.1, ptr %self
  %.2 = load i32, ptr %expected
  %.3 = getelementptr inbounds %tally_TestClosure4, ptr %.1, i32 0, i32 2
  store i32 %.2, ptr %.3
  %.4 = load i32, ptr %actual
  %.5 = getelementptr inbounds %tally_TestClosure4, ptr %.1, i32 0, i32 3
  store i32 %.4, ptr %.5
  %.6 = load ptr, ptr %self
  ret ptr %.6
}

define internal ptr @tally_TestClosure4_call(ptr %closure.given, ptr %arguments.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %captured = alloca ptr
  %text = alloca ptr
  %t = alloca i32
  %text2 = alloca ptr
  %t2 = alloca i32
  %result = alloca ptr
  %t3 = alloca ptr
  %array.12 = alloca [5 x ptr]
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store ptr null, ptr %captured
  store ptr null, ptr %text
  store i32 0, ptr %t
  store ptr null, ptr %text2
  store i32 0, ptr %t2
  store ptr null, ptr %result
  store ptr null, ptr %t3
  %.1 = load ptr, ptr %closure
  store ptr %.1, ptr %captured
  %.2 = load ptr, ptr %captured
  %.3 = getelementptr inbounds %tally_TestClosure4, ptr %.2, i32 0, i32 2
  %.4 = load i32, ptr %.3
  store i32 %.4, ptr %t
  %.5 = load i32, ptr %t
  %.6 = call ptr @temper_int32_to_string(i32 %.5)
  store ptr %.6, ptr %text
  %.7 = load ptr, ptr %captured
  %.8 = getelementptr inbounds %tally_TestClosure4, ptr %.7, i32 0, i32 3
  %.9 = load i32, ptr %.8
  store i32 %.9, ptr %t2
  %.10 = load i32, ptr %t2
  %.11 = call ptr @temper_int32_to_string(i32 %.10)
  store ptr %.11, ptr %text2
  store ptr @TEXT_expected_firstOr_1_5_0_n, ptr %array.12
  %.13 = load ptr, ptr %text
  %.14 = getelementptr inbounds ptr, ptr %array.12, i32 1
  store ptr %.13, ptr %.14
  %.15 = getelementptr inbounds ptr, ptr %array.12, i32 2
  store ptr @TEXT_not, ptr %.15
  %.16 = load ptr, ptr %text2
  %.17 = getelementptr inbounds ptr, ptr %array.12, i32 3
  store ptr %.16, ptr %.17
  %.18 = getelementptr inbounds ptr, ptr %array.12, i32 4
  store ptr @TEXT, ptr %.18
  %.19 = call ptr @temper_concat(i32 5, ptr %array.12)
  store ptr %.19, ptr %t3
  %.20 = load ptr, ptr %t3
  store ptr %.20, ptr %result
  %.21 = load ptr, ptr %text2
  call void @temper_release(ptr %.21)
  %.22 = load ptr, ptr %text
  call void @temper_release(ptr %.22)
  %.23 = load ptr, ptr %result
  ret ptr %.23
}

define internal zeroext i1 @tally_TestClosure5_call(ptr %closure.given, ptr %arguments.given, ptr %out.given) nounwind {
  %closure = alloca ptr
  %arguments = alloca ptr
  %test = alloca ptr
  %t = alloca ptr
  %next = alloca ptr
  %t2 = alloca i32
  %t3 = alloca ptr
  %items = alloca ptr
  %t4 = alloca ptr
  %t5 = alloca ptr
  %actual = alloca i32
  %t6 = alloca ptr
  %t7 = alloca ptr
  %t8 = alloca ptr
  %t9 = alloca ptr
  %expected = alloca i32
  %t10 = alloca i32
  %t11 = alloca ptr
  %function = alloca ptr
  %t12 = alloca ptr
  %t13 = alloca ptr
  %t14 = alloca i8
  %array.13 = alloca [2 x ptr]
  store ptr %closure.given, ptr %closure
  store ptr %arguments.given, ptr %arguments
  store ptr null, ptr %test
  store ptr null, ptr %t
  store ptr null, ptr %next
  store i32 0, ptr %t2
  store ptr null, ptr %t3
  store ptr null, ptr %items
  store ptr null, ptr %t4
  store ptr null, ptr %t5
  store i32 0, ptr %actual
  store ptr null, ptr %t6
  store ptr null, ptr %t7
  store ptr null, ptr %t8
  store ptr null, ptr %t9
  store i32 0, ptr %expected
  store i32 0, ptr %t10
  store ptr null, ptr %t11
  store ptr null, ptr %function
  store ptr null, ptr %t12
  store ptr null, ptr %t13
  %.1 = zext i1 0 to i8
  store i8 %.1, ptr %t14
  %.2 = load ptr, ptr %arguments
  %.3 = load ptr, ptr %.2
  store ptr %.3, ptr %t
  %.4 = load ptr, ptr %t
  store ptr %.4, ptr %test
  %.5 = call i32 @tally_share_or_all(i32 6, i32 3)
  store i32 %.5, ptr %t2
  %.6 = load i32, ptr %t2
  %.7 = call ptr @tally_counter(i32 %.6)
  store ptr %.7, ptr %next
  %.8 = load ptr, ptr %next
  %.9 = call ptr @temper_call(ptr %.8, ptr null)
  store ptr %.9, ptr %t3
  %.10 = load ptr, ptr %t3
  call void @temper_release(ptr %.10)
  %.11 = call ptr @temper_box_int32(i32 1)
  store ptr %.11, ptr %t4
  %.12 = call ptr @temper_box_int32(i32 5)
  store ptr %.12, ptr %t5
  %.14 = load ptr, ptr %t4
  store ptr %.14, ptr %array.13
  %.15 = load ptr, ptr %t5
  %.16 = getelementptr inbounds ptr, ptr %array.13, i32 1
  store ptr %.15, ptr %.16
  %.17 = call ptr @temper_list_of(i32 2, ptr %array.13)
  store ptr %.17, ptr %items
  %.18 = call ptr @temper_box_int32(i32 0)
  store ptr %.18, ptr %t7
  store ptr @tally_TestClosure3_only_one, ptr %t9
  %.19 = load ptr, ptr %t9
  store ptr %.19, ptr %t8
  %.20 = load ptr, ptr %items
  %.21 = load ptr, ptr %t7
  %.22 = load ptr, ptr %t8
  %.23 = call ptr @tally_first_or(ptr %.20, ptr %.21, ptr %.22)
  store ptr %.23, ptr %t6
  %.24 = load ptr, ptr %t6
  %.25 = call i32 @temper_unbox_int32(ptr %.24)
  store i32 %.25, ptr %actual
  %.26 = load ptr, ptr %items
  call void @temper_release(ptr %.26)
  %.27 = load ptr, ptr %next
  %.28 = call ptr @temper_call(ptr %.27, ptr null)
  store ptr %.28, ptr %t11
  %.29 = load ptr, ptr %t11
  %.30 = call i32 @temper_unbox_int32(ptr %.29)
  store i32 %.30, ptr %t10
  %.31 = load i32, ptr %t10
  %.32 = add i32 %.31, 1
  store i32 %.32, ptr %expected
  %.33 = load ptr, ptr %next
  call void @temper_release(ptr %.33)
  %.34 = load i32, ptr %expected
  %.35 = load i32, ptr %actual
  %.36 = call ptr @tally_TestClosure4_new(i32 %.34, i32 %.35)
  store ptr %.36, ptr %t13
  %.37 = load ptr, ptr %t13
  store ptr %.37, ptr %t12
  %.38 = load ptr, ptr %t12
  store ptr %.38, ptr %function
  %.39 = load i32, ptr %actual
  %.40 = load i32, ptr %expected
  %.41 = icmp eq i32 %.39, %.40
  %.42 = zext i1 %.41 to i8
  store i8 %.42, ptr %t14
  %.43 = load ptr, ptr %test
  %.44 = load i8, ptr %t14
  %.45 = trunc i8 %.44 to i1
  %.46 = load ptr, ptr %function
  call void @std_testing_Test_assert_(ptr %.43, i1 zeroext %.45, ptr %.46)
  %.47 = load ptr, ptr %function
  call void @temper_release(ptr %.47)
  store ptr null, ptr %out.given
  ret i1 true
}

define i32 @main(i32 %count, ptr %arguments) {
  %status = call i32 @temper_test_main(i32 %count, ptr %arguments, ptr @tally_test_init, ptr @.tests)
  ret i32 %status
}
