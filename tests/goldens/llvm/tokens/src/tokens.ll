%temper_type = type { ptr, i64, i64, ptr, ptr, ptr, ptr }
%temper_string = type { i64, ptr, i32, i32, ptr }
%tokens_Digits = type { i64, ptr, i32 }
%tokens_Sign = type { i64, ptr, ptr }
%tokens_Tray = type { i64, ptr, ptr, ptr, i32 }

@.bytes.1 = private unnamed_addr constant [6 x i8] c"Token\00"
@.bytes.2 = private unnamed_addr constant [7 x i8] c"Digits\00"
@.bytes.3 = private unnamed_addr constant [5 x i8] c"Sign\00"
@.bytes.4 = private unnamed_addr constant [7 x i8] c"Holder\00"
@.bytes.5 = private unnamed_addr constant [5 x i8] c"Tray\00"
@.bytes.6 = private unnamed_addr constant [16 x i8] c"no case matched\00"
@.bytes.7 = private unnamed_addr constant [2 x i8] c"-\00"
@.bytes.8 = private unnamed_addr constant [5 x i8] c"tray\00"
@.bytes.9 = private unnamed_addr constant [2 x i8] c"+\00"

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
@TEXT = private global %temper_string { i64 0, ptr @temper_string_type, i32 1, i32 0, ptr @.bytes.7 }
@TEXT_tray = private global %temper_string { i64 0, ptr @temper_string_type, i32 4, i32 0, ptr @.bytes.8 }
@TEXT2 = private global %temper_string { i64 0, ptr @temper_string_type, i32 1, i32 0, ptr @.bytes.9 }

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
@temper_string_type = external constant %temper_type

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
