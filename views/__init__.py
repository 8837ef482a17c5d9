"""Views draw the models and emit signals. They decide no rule."""
