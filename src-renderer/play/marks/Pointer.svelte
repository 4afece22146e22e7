<!-- An arrow that presses at the point (0, 0) of an SVG, in the units of a `Sign`. -->
<script lang="ts"></script>

<circle r="7" />
<path d="M0 0v19l5-4.5 3.4 7.5 3.6-1.6-3.4-7.4h6.6z" />

<style>
  circle {
    stroke: #fff;
    stroke-width: 1.6;
    fill: #e08600;
    fill-opacity: 0.55;
  }

  path {
    fill: #232936;
    stroke: #fff;
    stroke-width: 1.6;
    animation: arrive calc(5 * var(--quick)) ease-out;
  }

  @keyframes arrive {
    from {
      translate: 22px 26px;
    }
  }
</style>
