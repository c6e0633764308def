package playfield.workspace.profile;

import java.util.Optional;
import playfield.assembler.source.Span;

/**
 * What one Proc or Section took in one context, without what it calls. Code with no source counts by the page.
 *
 * @param cost its runs are the times that it was entered at its start
 */
public record ProcCost(String name, Optional<Span> source, Context context, Cost cost) {}
