package playfield.assembler.model;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Device;
import playfield.assembler.machine.Target;
import playfield.assembler.merge.Symbol;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.project.Phasing;
import playfield.assembler.project.Project;
import playfield.assembler.result.PhaseSet;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;

/** What Expand gives: every Section of every Module, as one run of points. */
public final class Program {
    private final SymbolTable symbols;
    private final List<Section> sections;
    private final Section[] sectionByIndex;
    private final Chunk[] chunks;
    private final Mentions mentions;
    private final Landmarks landmarks;
    private final int[] labelPoints;
    private final Term[] values;
    private final Chains chains;
    private final List<Claim> claims;
    private final List<Assertion> assertions;
    private final List<CycleBound> cycleBounds;
    private final Links links;
    private final PhaseSet allPhases;
    private final boolean hasDevices;
    private final BitSet cells = new BitSet();
    private final PhaseSet[] phasesOfModule;

    /**
     * An {@code .assert}.
     *
     * @param section the Section that it stands in, or -1
     */
    public record Assertion(Span span, Term condition, int section) {}

    /** A {@code .cycles}. */
    public record CycleBound(Span span, Term from, Term to, long most) {}

    /**
     * Gathers what Expand has made, and takes the arrays for its own.
     *
     * @param labelPoints each label's point, or -1; a Symbol's id is its label's number, and macros' labels come after
     * @param values each Symbol's value, broken for one that has none
     */
    public Program(
            SymbolTable symbols,
            List<Section> sections,
            Chunk[] chunks,
            Mentions mentions,
            Landmarks landmarks,
            int[] labelPoints,
            Term[] values,
            Chains chains,
            List<Claim> claims,
            List<Assertion> assertions,
            List<CycleBound> cycleBounds,
            Links links) {
        this.links = links;
        this.allPhases = symbols.project().phasing().all();
        this.symbols = symbols;
        this.sections = List.copyOf(sections);
        this.sectionByIndex = sections.toArray(new Section[0]);
        this.chunks = chunks;
        this.mentions = mentions;
        this.landmarks = landmarks;
        this.labelPoints = labelPoints;
        this.values = values;
        this.chains = chains;
        this.claims = List.copyOf(claims);
        this.assertions = List.copyOf(assertions);
        this.cycleBounds = List.copyOf(cycleBounds);
        Project project = symbols.project();
        hasDevices = !project.burning().devices().isEmpty();
        for (int cell : links.slots().keySet()) {
            cells.set(cell);
        }
        phasesOfModule = new PhaseSet[project.modules().size()];
        for (int module = 0; module < phasesOfModule.length; module++) {
            phasesOfModule[module] = project.modules().get(module).phases();
        }
    }

    /** The same program, with Sections that ask for other places. */
    public Program withSections(List<Section> changed) {
        return new Program(
                symbols,
                changed,
                chunks,
                mentions,
                landmarks,
                labelPoints,
                values,
                chains,
                claims,
                assertions,
                cycleBounds,
                links);
    }

    /** The memory outside the CPU's that a Section lies in, or null. */
    public @Nullable Device device(int section) {
        return hasDevices
                ? project().burning().deviceAmong(section(section).attributes().regions())
                : null;
    }

    public SymbolTable symbols() {
        return symbols;
    }

    public Project project() {
        return symbols.project();
    }

    public Target target() {
        return project().target();
    }

    public Cpu cpu() {
        return target().cpu();
    }

    /** In Project order. */
    public List<Section> sections() {
        return sections;
    }

    public Section section(int index) {
        return sectionByIndex[index];
    }

    public int pointCount() {
        return chunks.length;
    }

    public Chunk chunk(int point) {
        return chunks[point];
    }

    public Mentions mentions() {
        return mentions;
    }

    public Landmarks landmarks() {
        return landmarks;
    }

    /** The point that an Address's label stands at. */
    public int point(Term.Address address) {
        int point = address.label() == Term.Address.START ? -1 : labelPoints[address.label()];
        return point >= 0 ? point : section(address.section()).first();
    }

    /** Whether an Address counts from a Label with a plain name, as opposed to a local one. */
    public boolean hasPlainLabel(Term.Address address) {
        int label = address.label();
        return label >= 0
                && label < values.length
                && symbols.symbols().get(label).kind() != Definition.Kind.LOCAL_LABEL;
    }

    /** What a message calls an Address: its label, or else its Section. */
    public String nameOf(Term.Address address) {
        int label = address.label();
        return label >= 0 && label < values.length
                ? symbols.symbols().get(label).name()
                : section(address.section()).name();
    }

    public Term value(Symbol symbol) {
        return values[symbol.id()];
    }

    public Chains chains() {
        return chains;
    }

    public List<Claim> claims() {
        return claims;
    }

    public List<Assertion> assertions() {
        return assertions;
    }

    public List<CycleBound> cycleBounds() {
        return cycleBounds;
    }

    /** Whether a Section's Module is in memory. */
    public boolean isPresent(Section section) {
        return !phases(section).isEmpty();
    }

    /** The Phases that need a Section. */
    public PhaseSet phases(Section section) {
        return isCell(section.index()) ? allPhases : phasesOfModule[section.module()];
    }

    public PhaseSet allPhases() {
        return allPhases;
    }

    public Phasing phasing() {
        return project().phasing();
    }

    public Links links() {
        return links;
    }

    /** Whether a Section is a Slot's Cell, whose one statement names every Implementation. */
    public boolean isCell(int section) {
        return section >= 0 && cells.get(section);
    }

    /** Whether a Section is of a Module that the assembler has added. */
    public boolean isAdded(Section section) {
        return project().modules().get(section.module()).isAdded();
    }

    /** The Module that the map lists a Section under. */
    public String moduleName(Section section) {
        return isCell(section.index()) ? "nga.slots" : symbols.moduleName(section.module());
    }

    public Banking banking() {
        return target().banking();
    }
}
