package playfield.assembler.machine;

import java.util.Locale;

/** The kind of file that a Project is built into. */
public enum Container {
    RAW("bin"),
    XEX("xex"),
    ATR("atr"),
    CAR("car");

    private final String extension;

    Container(String extension) {
        this.extension = extension;
    }

    /** The word that a Project uses. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The usual end of such a file's name, without the dot. */
    public String extension() {
        return extension;
    }
}
