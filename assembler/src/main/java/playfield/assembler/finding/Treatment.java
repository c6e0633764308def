package playfield.assembler.finding;

/** What a Project or the command line asks for one code. */
public enum Treatment {
    /** Report it as an error. */
    DENY,
    /** Report it as a warning. */
    ALLOW,
    /** Do not report it. */
    OFF
}
