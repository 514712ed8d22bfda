/** Every project has this macro package. One that is declared under the same name replaces it. */
export const SHIPPED_PACKAGE = "dre_utils";

export const shippedTests = `
{% macro quote_identifier(name) %}{{ dispatch('quote_identifier', 'dre_utils')(name) }}{% endmacro %}

{% macro default__quote_identifier(name) %}{{ name | identifier }}{% endmacro %}

{% test not_null(relation, column_name) %}
select * from {{ relation }} where {{ quote_identifier(column_name) }} is null
{% endtest %}

{% test unique(relation, column_name) %}
{% set column = quote_identifier(column_name) %}
select {{ column }}, count(*) as duplicate_count from {{ relation }}
where {{ column }} is not null group by {{ column }} having count(*) > 1
{% endtest %}

{% test not_empty(relation) %}
select 1 as missing_data from (select count(*) as row_count from {{ relation }}) as counted where row_count = 0
{% endtest %}

{% test non_negative(relation, column_name) %}
select * from {{ relation }} where {{ quote_identifier(column_name) }} < 0
{% endtest %}

{% test totals_match(relation, expected, column_name, expected_column=none, tolerance=0) %}
select actual_total, expected_total, actual_total - expected_total as difference
from (select coalesce(sum({{ quote_identifier(column_name) }}), 0) as actual_total from {{ relation }}) as found,
  (select coalesce(sum({{ quote_identifier(expected_column or column_name) }}), 0) as expected_total from {{ expected }}) as wanted
where abs(actual_total - expected_total) > {{ tolerance }}
{% endtest %}
`;
