package playfield.workspace.language;

import java.util.List;
import java.util.Optional;

/** The language's own words, each with what follows it and what it does, by where it may stand. */
final class Glossary {
    /** One word. Its {@code takes} is written after it, as in {@code .res SIZE}. */
    record Term(String word, String takes, String meaning) {}

    static final List<Term> DIRECTIVES = terms("""
            .section | [ATTRIBUTE, ...] | Opens a Section: bytes that are placed together, and kept or dropped together
            .ends | | Closes a Section
            .endsection | | Closes a Section
            .proc | NAME [, ATTRIBUTE ...] | Opens a Proc: a Section of code with one entry and a scope of its own
            .endp | [then NAME] | Closes a Proc. With then, the named Proc is placed right after it
            .endproc | [then NAME] | Closes a Proc. With then, the named Proc is placed right after it
            .macro | NAME [PARAMETER, ...] | Opens a macro. A last parameter that ends in ... takes all other arguments
            .endm | | Closes a macro
            .endmacro | | Closes a macro
            .namespace | NAME | Opens a scope whose names are written NAME.inner from outside
            .endns | | Closes a Namespace
            .endnamespace | | Closes a Namespace
            .charset | NAME [: BASE [^ MASK]] | Opens a Charset, which maps the characters of NAME"text" to bytes
            .endch | | Closes a Charset
            .endcharset | | Closes a Charset
            .if | CONDITION | Assembles what follows if the condition is not zero
            .elsif | CONDITION | Assembles what follows if no branch above was taken and the condition is not zero
            .else | | Assembles what follows if no branch above was taken
            .endif | | Closes an .if
            .endi | | Closes an .if
            .match | PACK | Chooses a .case by how many arguments a macro's pack holds
            .case | [NAME, ...] | A branch of a .match, for as many arguments as it names
            .endmatch | | Closes a .match
            .byte | ITEM, ... | Bytes, from numbers and strings
            .word | ITEM, ... | Words, low byte first
            .hex | "DIGITS" | Bytes, as pairs of hexadecimal digits
            .binary | "DIGITS" | Bytes, as groups of eight binary digits
            .base64 | "TEXT" | Bytes, in base 64
            .res | SIZE | Reserves bytes, and gives them no value
            .dispatch | TARGET, ... | Jumps to the target that A counts to, from 0
            .ztemp | SIZE | A Temporary in the zero page. It shares its bytes with others that are never live with it
            .temp | SIZE | A Temporary off the zero page. It shares its bytes with others that are never live with it
            .declare | arg or ret [TYPE or PLACE] | Makes the Temporary below an argument or the result of its Proc
            .own | [NAME, ...] | Says that this Section, or the one named, follows the address that the next line takes
            .root | [HOLDER] | Says that the hardware is given the address that the next line takes, which keeps it
            .release | HOLDER | Says that the hardware no longer holds what .root gave it
            .transition | PHASE | Loads that Phase and goes to its entry. It does not return
            .slot | NAME, vector or pointer [, zeropage] | A name that each Phase fills with its own code or data
            .implements | SLOT, LABEL | Fills a Slot in the Phases that hold this Module
            .with | PANE or WINDOW = STATE or WINDOW, x | Shows it for the next statement, then puts the Window back
            .driver | ROLE [WINDOW] [MACRO] | Names the macro that reads storage or switches a Window
            .transform | FORMAT LABEL | Names the code that decodes a format from storage
            .alt | MNEMONIC, ... | Lists the opcodes that the next instruction may be changed to as the program runs
            .assert | CONDITION | Fails the build if the condition is zero once everything has its address
            .cycles | FROM, TO <= N | Fails the build if the slowest way between two labels takes more than N cycles
            .export | NAME, ... | Lets other Modules use these names
            .off | CODE, ... | Silences these warnings on the next statement
            .source | "PATH", LINE | Says which line of another file the text from here on was made from
            """);

    static final List<Term> ATTRIBUTES = terms("""
            zeropage | | Places it in the zero page
            absolute | | Places it off the zero page, as is done when nothing is said
            at | ADDRESS | Pins it at an address; follows zeropage or absolute
            align | N | Starts it at a multiple of N; follows zeropage or absolute
            within | N | Keeps it from crossing a multiple of N; follows zeropage or absolute
            root | | Keeps it even if nothing names it
            in | REGION or PANE | Places it in a Region or a Pane
            under | PANE | Says that this Proc runs with a Pane shown, and may name what that holds
            temporary | | Lets it share its bytes with other Temporaries
            readonly | | Says that its bytes never change, so that it may go in ROM
            stored | in REGION | Keeps its bytes in that Region, for the program to copy to where it runs
            exempt | | Leaves its 1802 instructions as they are written, as a video handler needs
            pc | REGISTER | Says which register of the 1802 is the program counter here
            as | PROC | Gives it the arguments and result of another Proc
            """);

    static final List<Term> DECLARATIONS = terms("""
            arg | [TYPE or PLACE] | An argument
            ret | [TYPE or PLACE] | The result
            """);

    static final List<Term> TYPES = terms("""
            u8 | | One byte, unsigned
            i8 | | One byte, signed
            u16 | | Two bytes, unsigned
            i16 | | Two bytes, signed
            bool | | One byte, true or false
            """);

    static final List<Term> SECTION_FACTS = terms("""
            runtimeSectionAddress | | The address at which the Label's Section starts
            runtimeSectionSize | | The size of the Label's Section, reservations included
            storedSectionAddress | | The address at which the bytes of the Label's Section are stored
            resident | | 1 if the Label's Section is present in every Phase
            """);

    static final List<Term> PROJECT = terms("""
            modules | { "FILE" ... } | The program's Modules, from beside this file or from the library
            include | "FILE" | Makes another Project file part of this one, such as a machine's
            container | KIND | The kind of file to build
            target | { ... } | The machine: its processor, memory and registers
            constants | { NAME = VALUE ... } | Names that every Module sees
            diagnostics | { ... } | Raises, lowers or silences findings by their codes
            resident | { MODULE, ... } | Modules that are present in every Phase
            group | NAME { MODULE, ... } | A name for a list of Modules
            phase | NAME { ... } | A set of Modules that are in memory together
            entry | NAME | The Phase that the program starts in
            storage | { units SET } | Where the bytes of later Phases wait: Banks, or so many units of a size
            panes | in WINDOW [= STATE] { NAME, ... } | Sets of Sections that stay in a Bank, and that .with shows
            transform | FORMAT { MODULE.LABEL, ... } | Stores these Sections compressed, as zx0 or rle
            output | "FILE" { ... } | A target file, for an EPROM programmer or a monitor
            pixie | [using REGISTER, REGISTER] | Replaces the 1802's three-cycle instructions, which disturb the picture
            optimize | speed, size or fit | What to prefer where speed costs size
            """);

    static final List<Term> TARGET = terms("""
            cpu | "NAME" | The processor
            machine | "MODEL" | The model of Atari that runs the program
            region | [NAME] FIRST .. LAST KIND | A range of addresses and what is there
            register | NAME ADDRESS [, WIDTH] | A hardware register, as a name that every Module sees
            holder | NAME | Hardware that .root may hand an address to
            units | NAME COUNT | A set of Banks
            window | NAME FIRST .. LAST views NAME, ... [base STATE] | Addresses that the hardware switches
            containers | KIND, ... | The kinds of file that the machine takes
            """);

    static final List<Term> REGION_KINDS = terms("""
            ram | | Sections are placed here
            spare | | RAM that is used only when there is no other room
            rom | | Sections that nothing writes are placed here
            reserved | | Nothing is placed here, and a pin is a warning
            register | | Hardware: nothing may stand here
            eeprom | | Data with addresses and a file of its own
            words | | The same, with two bytes at each address
            """);

    static final List<Term> OUTPUT = terms("""
            format | NAME | The kind of file, such as int for Intel hex
            length | N | The data bytes on a line, 8 to 32
            fill | BYTE | What fills the gaps in a format that has no addresses
            from | REGION [at ADDRESS] | Takes a Region's bytes, and gives its first the address in the file
            """);

    static final List<Term> PHASE = terms("""
            needs | MODULE, ... | The Modules that this Phase has in memory
            then | PHASE, ... | The Phases that a .transition may go on to
            base | WINDOW = STATE | What a Window shows in this Phase while nothing has switched it
            entry | LABEL | The Label that this Phase starts at, in place of the one named entry
            final | | Says that the program never leaves this Phase
            """);

    static final List<Term> COMPRESSION = terms("""
            compress | zx0 or rle | After container xex: stores the file encoded, to be decoded as it loads
            except | { MODULE, ... } | After compress: Modules that are stored as they are
            """);

    static final List<Term> GENERATORS = terms("""
            binary | ( "FILE", ... ) | A Module with one Section, which holds a file's bytes
            image | ( "FILE.png", KIND, ... ) | A Module with a picture as a font, a bitmap or players
            script | ( "FILE.js", NAME = VALUE, ... ) | A Module that an ECMAScript module describes
            """);

    static final List<Term> GENERATOR_OPTIONS = terms("""
            section | = NAME | The Label at the Section's start, in place of the Module's name
            namespace | = NAME | A Namespace around the Module's names
            placement | = zeropage or absolute | Whether the Section lies in the zero page
            at | = ADDRESS | Pins the Section at an address
            align | = N | Starts the Section at a multiple of N
            within | = N | Keeps the Section from crossing a multiple of N
            in | = NAME | Places the Section in a Region or a Pane
            root | | Keeps the Section even if nothing names it
            readonly | | Says that the bytes never change, so that they may go in ROM
            font | | Cuts the picture into glyphs of 8 rows
            bitmap | | Takes the picture as the screen memory of an ANTIC mode
            players | | Cuts the picture into shapes 8 pixels wide
            mode | = N | The ANTIC mode: 2 to 7 for a font, 8 to 15 for a bitmap
            gtia | | Gives a bitmap of mode 15 four bits to a pixel
            packed | | Leaves out the padding that keeps a bitmap's rows off a 4 KB boundary
            height | = N | The rows in each player's shape
            scale | = N | How many pixels across in the picture make one on the Atari
            colours | = "#RRGGBB ..." | The colours that pixel values 0, 1 and so on stand for
            """);

    static final List<Term> TREATMENTS = terms("""
            deny | CODE | Makes a warning an error
            allow | CODE | Makes an error a warning
            off | CODE | Silences a finding
            """);

    private Glossary() {}

    static Optional<Term> find(List<Term> terms, String word) {
        return terms.stream().filter(term -> term.word.equalsIgnoreCase(word)).findFirst();
    }

    private static List<Term> terms(String table) {
        return table.lines()
                .map(row -> row.split("\\|", 3))
                .map(cells -> new Term(cells[0].strip(), cells[1].strip(), cells[2].strip()))
                .toList();
    }
}
