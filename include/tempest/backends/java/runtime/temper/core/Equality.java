package temper.core;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** {@code ==} on values of any type. */
public final class Equality {
    private Equality() {}

    /** Compares numbers, strings, dates, lists, maps, pairs and generators' results by value, the rest by identity. */
    public static boolean same(Object left, Object right) {
        if (left == right) {
            return true;
        } else if (left == null || right == null) {
            return false;
        } else if (left instanceof String || left instanceof Boolean || left instanceof LocalDate) {
            return left.equals(right);
        } else if (left instanceof Number first) {
            return right instanceof Number second && sameNumber(first, second);
        } else if (Lists.isList(left)) {
            return Lists.isList(right) && sameItems((List<?>) left, (List<?>) right);
        } else if (Maps.isMap(left)) {
            return Maps.isMap(right) && sameItems(Maps.toList((Map<?, ?>) left), Maps.toList((Map<?, ?>) right));
        } else if (left instanceof Map.Entry<?, ?> first) {
            return right instanceof Map.Entry<?, ?> second
                    && same(first.getKey(), second.getKey())
                    && same(first.getValue(), second.getValue());
        } else if (left instanceof ValueResult<?> first) {
            return right instanceof ValueResult<?> second && same(first.value(), second.value());
        } else if (left instanceof DoneResult || left instanceof Console) {
            return left.getClass() == right.getClass();
        }
        Object identity = identityOf(left);
        return identity instanceof String ? identity.equals(identityOf(right)) : identity == identityOf(right);
    }

    private static boolean sameNumber(Number left, Number right) {
        if (left instanceof Double == right instanceof Double) {
            return left instanceof Double ? left.equals(right) : left.longValue() == right.longValue();
        }
        double real = (left instanceof Double ? left : right).doubleValue();
        long whole = (left instanceof Double ? right : left).longValue();
        return real < 0x1p63 && (long) real == whole && Double.compare(real, whole) == 0;
    }

    private static boolean sameItems(List<?> left, List<?> right) {
        if (left.size() != right.size()) {
            return false;
        }
        for (int index = 0; index < left.size(); index++) {
            if (!same(left.get(index), right.get(index))) {
                return false;
            }
        }
        return true;
    }

    /** Runs a generic class's {@code ==}. An object with other type arguments, which Java cannot test for, is unequal. */
    public static boolean holds(BooleanSupplier comparison) {
        try {
            return comparison.getAsBoolean();
        } catch (ClassCastException mismatch) {
            return false;
        }
    }

    /** A function that does what {@code function} does, and that {@link #same} takes for {@code identity}. */
    public static <T> T alias(T function, Object identity) {
        Class<?> own = function.getClass();
        Alias handler = new Alias(function, identityOf(identity));
        return Core.cast(Proxy.newProxyInstance(own.getClassLoader(), own.getInterfaces(), handler));
    }

    /** Gives a function another interface, and keeps its identity. Null stays null. */
    public static <T, U> U convert(T function, Function<T, U> conversion) {
        return function == null ? null : alias(conversion.apply(function), function);
    }

    private static Object identityOf(Object value) {
        return value instanceof Proxy && Proxy.getInvocationHandler(value) instanceof Alias alias ? alias.identity : value;
    }

    private record Alias(Object function, Object identity) implements InvocationHandler {
        @Override
        public Object invoke(Object proxy, Method method, Object[] arguments) throws Throwable {
            if (method.getName().equals("equals")) {
                return same(proxy, arguments[0]);
            }
            try {
                return method.invoke(method.getName().equals("hashCode") ? identity : function, arguments);
            } catch (InvocationTargetException thrown) {
                throw thrown.getCause();
            }
        }
    }
}
