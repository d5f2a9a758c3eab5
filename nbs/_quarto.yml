project:
  type: website

format:
  html:
    theme: cosmo
    toc: true
    html-math-method: mathml
    css: book.css
    grid:
      body-width: 1000px
      margin-width: 200px
    keep-md: true
  commonmark: default

website:
  navbar:
    background: primary
    search: true
  sidebar:
    style: floating

metadata-files: [nbdev.yml, sidebar.yml]
