package playfield.assembler.result;

import java.util.List;
import java.util.Optional;
import playfield.assembler.source.SourceId;

/** From addresses to source and back, for the placed Sections. */
public interface CodeMap {
    /** Every statement that takes memory, in Project order. */
    List<Emitted> all();

    /** The statements of one Section, in order. */
    List<Emitted> of(SectionInfo section);

    /** The statement whose memory holds a location. Of Temporaries that share it, the first. */
    Optional<Emitted> at(Location location);

    /**
     * What a line, counted from 1, came to. A macro use gives all that it expands to, and a line of a macro's body gives
     * its statement from every expansion.
     */
    List<Emitted> onLine(SourceId file, int line);

    /** Where a line's code starts: one location for each time that the line is expanded. Breakpoints go here. */
    List<Location> startsOfLine(SourceId file, int line);
}
