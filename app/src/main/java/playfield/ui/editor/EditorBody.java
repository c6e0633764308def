package playfield.ui.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane.ScrollBarPolicy;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.fxmisc.flowless.Cell;
import org.fxmisc.flowless.VirtualFlow;
import org.fxmisc.flowless.VirtualizedScrollPane;
import playfield.themes.Fonts;
import playfield.ui.widgets.AfterFrame;
import playfield.ui.widgets.Widgets;

/** Lays out the gutter, the text and its inlays, under a heading. Lines are styled here, as they come into view. */
final class EditorBody extends Region {
    /** Lines this near the view have their marks and inlays too, so that scrolling seldom makes a line's nodes twice. */
    private static final int MARGIN = 6;

    /** The keys keep this many lines, or characters, in view on each side of the caret. */
    private static final int CONTEXT = 2;

    private static final double HEADING_HEIGHT = 22;

    private final CodeText area;
    private final Layers layers;
    private final Gutter gutter;
    private final Label heading;
    private final VirtualizedScrollPane<CodeText> scroll;
    private final Group inlays = new Group();
    private final Rectangle inlayClip = new Rectangle();
    private final Remarks remarks = new Remarks();
    private final Staleness staleness = new Staleness();
    private final AfterFrame anotherFrame = new AfterFrame(this::requestLayout);
    private double lineHeight = 1;
    private int lineToShow = 1;
    private boolean wantsContext;
    private boolean wantsMargin;
    private double characterWidth;

    EditorBody(CodeText area, Layers layers, Gutter gutter, String place) {
        this.area = area;
        this.layers = layers;
        this.gutter = gutter;
        heading = Widgets.label(place, "editor-place");
        scroll = new VirtualizedScrollPane<>(area, ScrollBarPolicy.NEVER, ScrollBarPolicy.ALWAYS);
        inlays.setManaged(false);
        inlays.setClip(inlayClip);
        inlays.setAutoSizeChildren(false);
        getStyleClass().add("editor-body");
        getChildren().addAll(scroll, remarks, inlays, gutter, gutter.titles(), heading);
        for (Node beside : List.of(gutter, remarks, inlays)) {
            beside.setOnScroll(event -> area.scrollYBy(-event.getDeltaY()));
        }
        area.currentParagraphProperty().addListener((paragraph, before, now) -> {
            wantsContext = area.isFocused() && !area.isPressed();
            requestLayout();
        });
        area.caretPositionProperty().addListener((position, before, now) -> {
            if (!area.isPressed() && area.getEstimatedScrollX() > 0) {
                wantsMargin = true;
                requestLayout();
            }
        });
    }

    void setFontSize(int pixels) {
        setStyle("-fx-font-size: " + pixels + "px");
        var sample = new Text("0");
        sample.setFont(Font.font(Fonts.CODE, pixels));
        characterWidth = sample.getLayoutBounds().getWidth();
        gutter.setCharacterWidth(characterWidth);
        lineHeight = sample.getLayoutBounds().getHeight();
    }

    void refresh() {
        staleness.news();
        requestLayout();
    }

    void edited(int line) {
        staleness.edited(line);
        requestLayout();
    }

    /** Brings a line into view at the next layout, when the view's size is known even for a new editor. */
    void scrollTo(int line) {
        lineToShow = line;
        requestLayout();
    }

    @Override
    protected void layoutChildren() {
        double left = gutter.fitInto(getWidth());
        double width = Math.max(0, getWidth() - left);
        double height = Math.max(0, getHeight() - HEADING_HEIGHT);
        gutter.titles().resizeRelocate(0, 0, left, HEADING_HEIGHT);
        heading.resizeRelocate(left, 0, width, HEADING_HEIGHT);
        gutter.resizeRelocate(0, HEADING_HEIGHT, left, height);
        scroll.resizeRelocate(left, HEADING_HEIGHT, width, height);
        if (height > 0) {
            int stale = staleness.take();
            if (staleness.needsAnotherFrame()) {
                anotherFrame.start();
            }
            layOutText(height);
            updateLines(stale);
            // Left to decide this, the scroll pane would ask for a second layout after every key.
            boolean overflows = area.totalWidthEstimateProperty().getValue() > area.getWidth();
            scroll.setHbarPolicy(overflows ? ScrollBarPolicy.ALWAYS : ScrollBarPolicy.NEVER);
            remarks.resizeRelocate(left, HEADING_HEIGHT, area.getWidth(), height);
            inlayClip.setY(HEADING_HEIGHT);
            inlayClip.setWidth(getWidth());
            inlayClip.setHeight(area.getHeight());
            gutter.show(placeLines(left), area.getCurrentParagraph() + 1, stale);
        }
    }

    private void layOutText(double height) {
        VirtualFlow<?, ?> flow = area.flow();
        // Following the caret alone would leave the labels out of view after a long line.
        if (wantsMargin && (area.getCaretColumn() + CONTEXT) * characterWidth < area.getWidth()) {
            flow.scrollXToPixel(0);
        }
        wantsMargin = false;
        if (lineToShow > 0) {
            int paragraph = Math.min(lineToShow, area.getParagraphs().size()) - 1;
            if (paragraph <= flow.getFirstVisibleIndex() || paragraph >= flow.getLastVisibleIndex()) {
                int rows = (int) (height / lineHeight);
                int first = Math.max(0, paragraph - rows / 3);
                restyle(first + 1, first + rows + 1);
                area.showParagraphAtTop(first);
            }
            scroll.layout();
            area.requestFollowCaret();
            lineToShow = 0;
        }
        scroll.layout();
        if (wantsContext) {
            wantsContext = false;
            showContext(flow);
        }
        int top = flow.getFirstVisibleIndex();
        Optional<Double> topY =
                flow.getCellIfVisible(top).map(cell -> cell.getNode().getLayoutY());
        if (restyle(top + 1, flow.getLastVisibleIndex() + 1)) {
            // The flow may hang from its last line, and an inlay that opens would then push its own line out of view.
            topY.ifPresent(y -> flow.showAtOffset(top, y));
            scroll.layout();
        }
    }

    private void showContext(VirtualFlow<?, ?> flow) {
        int caret = area.getCurrentParagraph();
        int above = Math.max(0, caret - CONTEXT);
        int below = Math.min(area.getParagraphs().size() - 1, caret + CONTEXT);
        boolean nearTop = above <= flow.getFirstVisibleIndex();
        boolean nearBottom = below >= flow.getLastVisibleIndex();
        if (nearTop != nearBottom && flow.getCellIfVisible(caret).isPresent()) {
            flow.show(nearTop ? above : below);
            scroll.layout();
        }
    }

    private boolean restyle(int firstInView, int lastInView) {
        int first = Math.max(1, firstInView - MARGIN);
        int last = Math.min(lastInView + MARGIN, area.getParagraphs().size());
        // An inlay has no height until it is in the scene and styled.
        List<Node> wanted = new ArrayList<>();
        for (int line = first; line <= last; line++) {
            layers.inlay(line).ifPresent(wanted::add);
        }
        if (!wanted.equals(inlays.getChildren())) {
            inlays.getChildren().setAll(wanted);
            inlays.applyCss();
        }
        boolean changed = false;
        for (int line = first; line <= last; line++) {
            LineStyle style = layers.style(line);
            if (!style.equals(area.getParagraph(line - 1).getParagraphStyle())) {
                area.setParagraphStyle(line - 1, style);
                changed = true;
            }
        }
        return changed;
    }

    private void updateLines(int stale) {
        int line = area.flow().getFirstVisibleIndex();
        boolean changed = false;
        for (Cell<?, ?> cell : area.flow().visibleCells()) {
            line++;
            changed |= LineView.in(cell.getNode()).update(line, line >= stale, layers);
        }
        if (changed) {
            scroll.layout();
        }
    }

    /** Puts each remark and inlay in view by its line, and gives the places of the lines. */
    private List<Gutter.Place> placeLines(double left) {
        VirtualFlow<?, ?> flow = area.flow();
        inlays.getChildren().forEach(inlay -> inlay.setVisible(false));
        remarks.begin();
        List<Gutter.Place> places = new ArrayList<>();
        int last = Math.min(flow.getLastVisibleIndex() + 1, area.getParagraphs().size());
        for (int line = Math.max(0, flow.getFirstVisibleIndex()) + 1; line <= last; line++) {
            Node cell = flow.getCell(line - 1).getNode();
            double below = area.getParagraph(line - 1).getParagraphStyle().spaceBelow();
            var place = new Gutter.Place(
                    line, cell.getLayoutY(), cell.getLayoutBounds().getHeight() - below);
            places.add(place);
            LineView.in(cell)
                    .remark()
                    .ifPresent(remark -> remarks.place(
                            remark, cell.prefWidth(-1) - area.getEstimatedScrollX(), place.y(), place.height()));
            layers.inlay(line).ifPresent(inlay -> {
                inlay.setVisible(true);
                inlay.resizeRelocate(left, HEADING_HEIGHT + place.y() + place.height(), area.getWidth(), below);
            });
        }
        remarks.end();
        return places;
    }
}
