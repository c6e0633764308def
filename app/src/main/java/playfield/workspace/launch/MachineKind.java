package playfield.workspace.launch;

import java.util.Arrays;
import java.util.Optional;

/** The machines that a program can run on. */
public enum MachineKind {
    ATARI_130XE("130xe", "130XE"),
    ATARI_800XL("800xl", "800XL"),
    /** A CPU and 64 KB of RAM. */
    BARE("bare", "Bare");

    private final String id;
    private final String label;

    MachineKind(String id, String label) {
        this.id = id;
        this.label = label;
    }

    /** The name on the command line, in a Project and in stored settings. */
    public String id() {
        return id;
    }

    public String label() {
        return label;
    }

    public static Optional<MachineKind> withId(String id) {
        return Arrays.stream(values())
                .filter(kind -> kind.id.equalsIgnoreCase(id))
                .findFirst();
    }
}
