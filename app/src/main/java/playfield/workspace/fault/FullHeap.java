package playfield.workspace.fault;

/** What the user is told when Java runs out of memory. */
public final class FullHeap {
    private FullHeap() {}

    public static String advice() {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        // An installed copy has no script to pass its own variable on.
        String variable =
                System.getProperty("jpackage.app-version") != null ? "JAVA_TOOL_OPTIONS" : "PLAYFIELD_JAVA_OPTIONS";
        return "ran out of the " + megabytes + " MB of memory that Java may use; start it with " + variable + "=-Xmx"
                + (megabytes / 512 + 2) + "g for more";
    }
}
