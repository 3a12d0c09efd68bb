import java.lang.reflect.Method;

/** Usage: Main generated|hand NAME SIZE ROUNDS */
final class Main {
    private Main() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        String name = arguments[1];
        String module = "workloads." + name + "." + Character.toUpperCase(name.charAt(0)) + name.substring(1) + "Global";
        Method run = arguments[0].equals("hand")
            ? Hand.class.getDeclaredMethod(name, int.class)
            : Class.forName(module).getMethod("run", int.class);
        for (int round = Integer.parseInt(arguments[3]); round > 0; round--) {
            System.out.println(run.invoke(null, Integer.parseInt(arguments[2])));
        }
    }
}
