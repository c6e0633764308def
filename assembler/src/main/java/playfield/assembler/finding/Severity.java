package playfield.assembler.finding;

import java.util.Locale;

/** Whether a finding stops the build. */
public enum Severity {
    ERROR,
    WARNING;

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
