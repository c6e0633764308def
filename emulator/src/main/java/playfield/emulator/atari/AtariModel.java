package playfield.emulator.atari;

/** The computers that can be emulated. */
public enum AtariModel {
    ATARI_800XL("800xl"),
    /** An 800XL with four more banks of 16 KB. */
    ATARI_130XE("130xe");

    private final String id;

    AtariModel(String id) {
        this.id = id;
    }

    /** The name that the command line uses. */
    public String id() {
        return id;
    }
}
