package playfield.assembler.targetfile;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The kinds of target file. */
public enum TargetFormat {
    BIN("Binary", "bin", 0),
    HEX("Plain hex", "txt", 0),
    AP1("Apple 1 monitor", "ap1", 16),
    INT("Intel hex", "hex", 32),
    INS("Intel hex, always with an upper address", "hex", 32),
    S19("Motorola S19", "s19", 16),
    S28("Motorola S28", "s28", 24),
    S37("Motorola S37", "s37", 32),
    MOS("MOS Technology", "mos", 16),
    SIG("Signetics", "sig", 16),
    TEK("Tektronix", "tek", 16),
    E52("Elektor EMON52", "e52", 16),
    FPC("Four Packed Code", "fpc", 32);

    private final String title;
    private final String extension;
    private final int addressBits;

    TargetFormat(String title, String extension, int addressBits) {
        this.title = title;
        this.extension = extension;
        this.addressBits = addressBits;
    }

    /** The format of a word, in either case. */
    public static Optional<TargetFormat> named(String word) {
        return Arrays.stream(values())
                .filter(format -> format.name().equalsIgnoreCase(word))
                .findFirst();
    }

    public static List<String> words() {
        return Arrays.stream(values()).map(TargetFormat::word).toList();
    }

    /** The name that a Project and the command line use. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String title() {
        return title;
    }

    /** The usual end of such a file's name, without the dot. */
    public String extension() {
        return extension;
    }

    /** The width of its address field; 0 if it has none. */
    public int addressBits() {
        return addressBits;
    }

    public boolean hasAddresses() {
        return addressBits > 0;
    }

    /** Whether its address field is too narrow for an address. */
    public boolean wraps(long address) {
        return hasAddresses() && address >> addressBits != 0;
    }
}
