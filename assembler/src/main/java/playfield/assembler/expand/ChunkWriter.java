package playfield.assembler.expand;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.bind.Binder;
import playfield.assembler.bind.Frame;
import playfield.assembler.cpu.Access;
import playfield.assembler.cpu.OperandShape;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Device;
import playfield.assembler.machine.Target;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Claim;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Links;
import playfield.assembler.model.MacroUse;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.ModuleSyntax;
import playfield.assembler.syntax.SectionSyntax;
import playfield.assembler.syntax.Statement;

/** Binds each statement's expressions, checks their types, and adds its Chunk to the program. */
final class ChunkWriter {
    private final SymbolTable table;
    private final Binder binder;
    private final Findings findings;
    final List<Chunk> chunks;
    final IntList labelPoints = new IntList();
    final List<Claim> claims = new ArrayList<>();
    final List<Links.Release> releases = new ArrayList<>();
    private final SingleTerms singles = new SingleTerms();
    private @Nullable SectionSyntax syntax;
    private int section;
    private int first;
    private long work;
    private @Nullable WordPadding words;

    ChunkWriter(SymbolTable table, Binder binder, Findings findings) {
        this.table = table;
        this.binder = binder;
        this.findings = findings;
        int lines = 0;
        for (ModuleSyntax module : table.modules()) {
            lines += module.file().lineCount();
        }
        chunks = new ArrayList<>(lines);
        newLabels(table.symbols().size());
    }

    void open(int index, SectionSyntax opened) {
        section = index;
        syntax = opened;
        first = chunks.size();
        binder.takeUnchosen();
        Device device =
                table.project().burning().deviceAmong(opened.attributes().regions());
        words = device != null && device.width() > 1 ? new WordPadding(chunks) : null;
        if (opened.attributes().storage() == SectionSyntax.Storage.COPY) {
            add(
                    Chunk.Kind.RESERVATION,
                    opened.span(),
                    new Frame(0, opened.span().file()),
                    List.of(new Term.SizeOf(index - 1)),
                    null);
        }
    }

    Section close(int module, Section.Placement placement) {
        SectionSyntax closed = requireNonNull(syntax);
        padWord();
        boolean hasCode = false;
        boolean hasBytes = false;
        for (int point = first; point < chunks.size(); point++) {
            Chunk chunk = chunks.get(point);
            if (chunk.emitsBytes() && !hasBytes && closed.kind() == SectionInfo.Kind.TEMPORARY) {
                chunk.report(
                        findings, Code.BYTES_IN_TEMPORARY, "a Temporary shares its memory, so it holds only `.res`");
            }
            hasCode |= chunk.isCode();
            hasBytes |= chunk.emitsBytes();
        }
        chunks.add(new Chunk(
                Chunk.Kind.END,
                section,
                closed.span(),
                null,
                null,
                OperandShape.NONE,
                List.of(),
                List.of(),
                null,
                null));
        return new Section(
                section, module, closed, first, chunks.size() - 1, placement, hasCode, hasBytes, binder.takeUnchosen());
    }

    int section() {
        return section;
    }

    /** A measure of what later passes will have to do. */
    long work() {
        return work;
    }

    /** Makes room for so many labels, and gives the number of the first. */
    int newLabels(int count) {
        for (int i = 0; i < count; i++) {
            labelPoints.add(-1);
        }
        return labelPoints.size() - count;
    }

    /** Forgets the points and the macro labels from so many on. */
    void takeBack(int points, int labels) {
        chunks.subList(points, chunks.size()).clear();
        releases.removeIf(release -> release.point() > points);
        while (labelPoints.size() > labels) {
            labelPoints.pop();
        }
    }

    private void padWord() {
        if (words != null) {
            words.pad();
        }
    }

    void release(String holder) {
        releases.add(new Links.Release(holder, chunks.size(), false));
    }

    void label(Definition label, Frame frame) {
        for (int i = releases.size() - 1; i >= 0 && releases.get(i).point() == chunks.size(); i--) {
            releases.set(i, new Links.Release(releases.get(i).holder(), chunks.size(), true));
        }
        padWord();
        if (label.kind() != Definition.Kind.BODY_LABEL) {
            labelPoints.set(table.symbol(frame.module(), label).id(), chunks.size());
        } else if (frame.label(label) instanceof Term.Address address) {
            labelPoints.set(address.label(), chunks.size());
        }
    }

    Claim claim(Statement.Mark mark, Frame frame) {
        List<Integer> followers = new ArrayList<>();
        for (Expr.Name name : mark.followers()) {
            Term follower = binder.bind(name, frame);
            if (follower.section() >= 0) {
                followers.add(follower.section());
            } else if (follower.type() != Term.Type.BROKEN) {
                binder.fail(
                        Code.FOLLOWER_IS_NO_LABEL,
                        name,
                        frame,
                        "`.own` names the Proc, or a Label of the Section, whose code follows the address");
            }
        }
        if (!mark.root() && mark.followers().isEmpty()) {
            followers.add(section);
        }
        var claim = new Claim(claims.size(), mark, List.copyOf(followers), frame.use());
        claims.add(claim);
        return claim;
    }

    void instruction(Statement.Operation operation, Frame frame, @Nullable Claim claim) {
        OperandShape shape = isAccumulator(operation, frame) ? OperandShape.NONE : operation.shape();
        List<Term> terms = List.of();
        if (operation.several().size() > 1) {
            Expr extra = operation.several().get(1);
            terms = List.of(binder.fail(
                    Code.SEVERAL_OPERANDS,
                    extra,
                    frame,
                    "an instruction has one operand, and only `x` or `y` may follow an address"));
        } else if (shape != OperandShape.NONE) {
            terms = singles.of(operand(requireNonNull(operation.only()), frame));
        }
        chunks.add(new Chunk(
                Chunk.Kind.INSTRUCTION,
                section,
                operation.span(),
                frame.use(),
                operation.mnemonic(),
                shape,
                terms,
                named(terms),
                claim,
                operation.alternatives()));
    }

    /** Whether the operand is {@code a} in a program that has no such Symbol, for an instruction that can work on A. */
    private boolean isAccumulator(Statement.Operation operation, Frame frame) {
        return requireNonNull(operation.mnemonic()).access() == Access.MODIFY
                && operation.shape() == OperandShape.DIRECT
                && operation.operands().get(0) instanceof Expr.Name name
                && table.meaning(frame.module(), name) == null
                && frame.span(name).text().equalsIgnoreCase("a");
    }

    private Term operand(Expr expression, Frame frame) {
        Term term = binder.bind(expression, frame);
        if (term.type() == Term.Type.STRING) {
            return binder.fail(
                    Code.OPERAND_TYPE,
                    expression,
                    frame,
                    "an operand is a number or an address; a single character is written in single quotes");
        }
        return term;
    }

    private Term requireByte(Term term, Expr expression, Frame frame) {
        if (term.type() != Term.Type.ADDRESS) {
            return term;
        }
        Span span = frame.span(expression);
        Findings.Draft draft = findings.report(
                Code.ITEM_TYPE,
                span,
                "this is an address, and one byte is wanted: `<" + span.text() + "` is its low byte, and `>"
                        + span.text() + "` its high one");
        MacroUse.explain(draft.replace(span, "<" + span.text()).replace(span, ">" + span.text()), frame.use());
        return Term.Broken.TERM;
    }

    void data(Statement.Data data, Frame frame, @Nullable Claim claim) {
        List<Term> terms = new ArrayList<>(data.items().size());
        for (int item = 0; item < data.items().size() && terms.size() <= Target.MEMORY_SIZE; item++) {
            Expr expression = data.items().get(item);
            int from = terms.size();
            binder.bindItem(expression, frame, terms);
            for (int i = from; i < terms.size(); i++) {
                if (!data.words()) {
                    terms.set(i, requireByte(terms.get(i), expression, frame));
                } else if (terms.get(i).type() == Term.Type.STRING) {
                    terms.set(
                            i,
                            binder.fail(
                                    Code.ITEM_TYPE,
                                    expression,
                                    frame,
                                    "`.word` takes numbers and addresses; text goes in `.byte`"));
                }
            }
        }
        add(data.words() ? Chunk.Kind.WORDS : Chunk.Kind.BYTES, data.span(), frame, List.copyOf(terms), claim);
    }

    void payload(Statement.Payload payload, Frame frame) {
        add(Chunk.Kind.BYTES, payload.span(), frame, List.of(new Term.Text(payload.bytes())), null);
    }

    void reserve(Statement.Reserve reserve, Frame frame) {
        Term size = binder.bind(reserve.size(), frame);
        if (size.type() == Term.Type.ADDRESS || size.type() == Term.Type.STRING) {
            size = binder.fail(
                    Code.NUMBER_REQUIRED, reserve.size(), frame, "a reservation's size is a number of bytes");
        }
        add(Chunk.Kind.RESERVATION, reserve.span(), frame, singles.of(size), null);
    }

    void dispatch(Statement.Dispatch dispatch, Frame frame) {
        if (!table.project().target().cpu().hasDispatch()) {
            findings.report(Code.UNSUPPORTED, dispatch.span(), "`.dispatch` needs a processor of the 6502 family");
            return;
        }
        List<Term> targets = new ArrayList<>();
        for (Expr target : dispatch.targets()) {
            Term term = binder.bind(target, frame);
            boolean isSound = term.section() == section || term.type() == Term.Type.BROKEN;
            targets.add(
                    isSound
                            ? term
                            : binder.fail(
                                    term.section() < 0 ? Code.ITEM_TYPE : Code.DISPATCH_ELSEWHERE,
                                    target,
                                    frame,
                                    "`.dispatch` goes to labels of its own Proc or Section; put a `jmp` at one to go further"));
        }
        add(Chunk.Kind.DISPATCH, dispatch.span(), frame, List.copyOf(targets), null);
    }

    /** Adds an instruction of the assembler's own. Only a jump's operand counts as named. */
    void own(String name, OperandShape shape, List<Term> operand, Span span, Frame frame) {
        chunks.add(new Chunk(
                Chunk.Kind.INSTRUCTION,
                section,
                span,
                frame.use(),
                requireNonNull(table.project().target().cpu().mnemonic(name)),
                shape,
                operand,
                shape == OperandShape.DIRECT ? named(operand) : List.of(),
                null,
                null));
    }

    /** Adds bytes of the assembler's own. */
    void ownBytes(List<Term> items, List<Term.Address> named, Span span) {
        chunks.add(new Chunk(
                Chunk.Kind.BYTES, section, span, null, null, OperandShape.NONE, List.copyOf(items), named, null, null));
    }

    private void add(Chunk.Kind kind, Span span, Frame frame, List<Term> terms, @Nullable Claim claim) {
        chunks.add(
                new Chunk(kind, section, span, frame.use(), null, OperandShape.NONE, terms, named(terms), claim, null));
    }

    private List<Term.Address> named(List<Term> terms) {
        if (terms.size() == 1 && terms.get(0) instanceof Term.Address address) {
            return singles.ofAddress(address);
        } else if (terms.isEmpty() || (terms.size() == 1 && terms.get(0).weight() == 1)) {
            return List.of();
        }
        List<Term.Address> named = new ArrayList<>();
        for (int i = 0; i < terms.size(); i++) {
            terms.get(i).addNamed(named);
            work += terms.get(i).weight();
        }
        return named.size() == 1 ? singles.ofAddress(named.get(0)) : List.copyOf(named);
    }
}
