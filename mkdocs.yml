site_name: Rating Calculator
site_description: Chess and shogi ratings, exact to the published rules, with the working shown.
# Only the sitemap and the 404 page need the address. Every other link is relative.
site_url: !ENV [SITE_URL, ""]

hooks:
  - site_hooks/hooks.py

exclude_docs: |
  /overrides/
  /assets/app/

validation:
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn

theme:
  name: material
  custom_dir: docs/overrides
  font: false
  logo: assets/icon.svg
  favicon: assets/icon.svg
  features:
    - navigation.tabs
    - navigation.sections
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle:
        icon: material/weather-night
        name: Dark theme
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle:
        icon: material/white-balance-sunny
        name: Light theme

extra:
  generator: false

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - tables
  - pymdownx.superfences
  - pymdownx.arithmatex:
      generic: true
  - toc:
      permalink: true

plugins:
  - search
  - i18n:
      docs_structure: folder
      languages:
        - locale: en
          name: English
          default: true
        - locale: ja
          name: 日本語
          site_name: レーティング計算機
          site_description: チェスと将棋のレーティングを、公表された規則どおりに、途中の式つきで計算します。
          theme:
            palette:
              - media: "(prefers-color-scheme: light)"
                scheme: default
                primary: custom
                accent: custom
                toggle:
                  icon: material/weather-night
                  name: ダークテーマ
              - media: "(prefers-color-scheme: dark)"
                scheme: slate
                primary: custom
                accent: custom
                toggle:
                  icon: material/white-balance-sunny
                  name: ライトテーマ
          nav_translations:
            Chess: チェス
            Shogi: 将棋
            Clubs: クラブ運営
            Learn: 読む
            Reference: リファレンス
            For contributors: 開発者向け

not_in_nav: from-file.md

nav:
  - Chess:
      - index.md
      - target.md
      - openings.md
      - first-rating.md
      - norms.md
      - why.md
      - uschess.md
      - glicko2.md
      - Learn:
          - how-elo-works.md
          - tables.md
          - examples.md
          - mistakes.md
          - online-ratings.md
          - faq.md
  - Shogi:
      - shogi/index.md
      - shogi/target.md
      - shogi/openings.md
      - Learn:
          - shogi/how-it-works.md
          - shogi/tables.md
          - shogi/by-opening.md
          - shogi/examples.md
          - shogi/mistakes.md
          - shogi/faq.md
  - Clubs:
      - list.md
      - files.md
      - how-lists-work.md
  - Reference:
      - saved-work.md
      - command-line.md
      - library.md
      - verified-rules.md
      - licences.md
      - For contributors:
          - architecture.md
          - benchmarks.md
