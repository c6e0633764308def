package playfield.assembler.result;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import playfield.assembler.machine.Device;
import playfield.assembler.source.Span;

/** Where everything went, and why. */
public interface Layout {

    /** Every Section, kept or not, in Project order. */
    List<SectionInfo> sections();

    /** The placed Sections that take memory, of all Phases and Banks, in the map's order: by address, then by name. */
    List<SectionInfo> byAddress();

    /** The Sections in each memory outside the CPU's, by address. */
    Map<Device, List<SectionInfo>> devices();

    /** That of the Phase that takes the most; {@link Phases.Info} has each Phase's. */
    Usage zeroPage();

    /** That of the Phase that takes the most. */
    Usage memory();

    /** The ROM, whose size is zero in a Target that has none. */
    Usage rom();

    /** The chain that keeps a Section: a Root first and the Section last. Empty for a dropped one. */
    List<Reason> whyKept(SectionInfo section);

    /** The Proc that one runs on into, by {@code then}. */
    Optional<SectionInfo> next(SectionInfo section);

    /** The other Temporaries that lie on a Temporary's bytes, in the map's order. */
    List<SectionInfo> sharers(SectionInfo temporary);

    /** Why two kept Temporaries may not share a byte; empty if they may. */
    Optional<Conflict> conflict(SectionInfo first, SectionInfo second);

    /** How much of a pool is taken. */
    record Usage(int used, int size) {}

    /**
     * One link of the chain that keeps a Section.
     *
     * @param span the statement or attribute that does it
     */
    record Reason(SectionInfo section, Cause cause, Span span) {}

    enum Cause {
        /** It holds the entry. */
        ENTRY,
        /** It is declared {@code root}. */
        ROOT_ATTRIBUTE,
        /** A {@code .root} statement hands it to the hardware. */
        ROOT_STATEMENT,
        /** The program has no entry and no Root, so nothing is dropped. */
        NO_ROOTS,
        /** The Section before it in the chain names it. */
        NAMED,
        /** The Proc before it in the chain runs into it by {@code then}. */
        FOLLOWS
    }

    /** A line that keeps two Temporaries apart. */
    record Conflict(Clash clash, Span span) {}

    enum Clash {
        /** Both are live at the line. */
        BOTH_LIVE,
        /** One is live over the call on the line, and the other is live in code that the call reaches. */
        LIVE_OVER_CALL,
        /** One is live at the line, in code that can run at any time, so it shares with nothing. */
        ALWAYS_ACTIVE
    }
}
